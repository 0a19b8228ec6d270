import { closeness, type Placed } from './closeness';
import type { Vector } from './vectors';
import { YARDSTICKS } from './yardsticks';

/** One query's vector, held against those of an index. */
export class Probe {
  private readonly yardsticks: Placed[];

  constructor(
    private readonly query: Vector,
    private readonly vectors: ReadonlyMap<string, Placed>,
    private readonly embedWording: (text: string) => Promise<Placed | undefined>,
  ) {
    this.yardsticks = YARDSTICKS.flatMap((key) => vectors.get(key) ?? []);
  }

  /** The closeness of each key, within the crowd of them all. */
  among(keys: readonly string[]): Float32Array {
    return closeness(
      this.query,
      keys.map((key) => this.vectors.get(key)),
      this.yardsticks,
    );
  }

  /** The closeness of each key or of its wording, whichever is nearer, with only the yardsticks for a crowd. */
  async each(keys: readonly string[], wordings: readonly (string | undefined)[]): Promise<(number | undefined)[]> {
    const worded = await Promise.all(wordings.map(async (text) => (text ? this.embedWording(text) : undefined)));
    return keys.map((key, at) => {
      const own = [this.vectors.get(key), worded[at]].filter((vector) => vector !== undefined);
      const scores = own.flatMap((vector) => [...closeness(this.query, [vector], this.yardsticks)]);
      return scores.length ? Math.max(...scores) : undefined;
    });
  }
}
