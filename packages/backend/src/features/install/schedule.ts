import { logFault } from '../../platform/report-fault';

const LONGEST_TICK_MS = 10 * 60_000;

/** Calls `doDue` often enough for work that is due every `everyMs`, or never for 0. Gives the way to stop. */
export function schedule(everyMs: number, doing: string, doDue: () => Promise<unknown>): () => void {
  const tick = async () => {
    await doDue().catch((error: unknown) => logFault(doing, error));
    timer?.refresh();
  };
  let timer = everyMs ? setTimeout(() => void tick(), Math.min(everyMs, LONGEST_TICK_MS)) : undefined;
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}
