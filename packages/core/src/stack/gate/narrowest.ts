import type { Route, Stack } from '../profile/stack';

const skillsOf = ({ primary, supporting }: Route) => new Set([primary, ...supporting]);

/**
 * Of the routes that fit alike, those that are not merely a whole beside one of its parts. A goal's route has each step's words,
 * and a request that fits it no better than one step's route is for that step.
 */
export function narrowest({ routes }: Stack, fitting: readonly number[]): number[] {
  const alike = fitting.flatMap((at) => routes[at] ?? []);
  const leads = (skill: number) => routes.some(({ primary }) => primary === skill);
  const holds = (whole: Set<number>, part: Set<number>) =>
    part.size < whole.size && [...part].every((skill) => whole.has(skill));
  const isWhole = (route: Route | undefined) =>
    route?.supporting.every(leads) && alike.some((other) => holds(skillsOf(route), skillsOf(other)));
  return fitting.filter((at) => !isWhole(routes[at]));
}
