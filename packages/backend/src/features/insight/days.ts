const DAY_MS = 86_400_000;

/** Days since 1970, in UTC. */
export const today = (): number => Math.floor(Date.now() / DAY_MS);

export const dayName = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
