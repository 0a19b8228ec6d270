export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const percentile = (samples: number[], share: number): number =>
  samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))] ?? NaN;

export const median = (samples: number[]): number => percentile(samples, 0.5);

export interface Row {
  work: string;
  ours: string;
  peer?: string;
  result?: string;
  target: string;
  met: boolean;
}

export const ms = (value: number): string => `${value < 10 ? value.toPrecision(2) : Math.round(value)} ms`;

export function ratioRow(work: string, ours: number, peer: number, times: number): Row {
  const ratio = peer / ours;
  return {
    work,
    ours: ms(ours),
    peer: ms(peer),
    result: `${ratio.toFixed(1)}x`,
    target: `${times}x`,
    met: ratio >= times,
  };
}
