/** One way to do a step. */
export interface Way {
  /** The skill and all that it depends on. */
  brings: readonly string[];
  score: number;
}

interface Cover<Option> {
  /** Those of the skills so far that a later step could use again. */
  reusable: string[];
  size: number;
  score: number;
  last?: { option: Option; before: Cover<Option> };
}

/** Beyond this many partial covers at one step, only the best go on. It takes more than twelve skills that steps share. */
const MOST_PARTIALS = 4096;

const betterFirst = <Option>(a: Cover<Option>, b: Cover<Option>) => a.size - b.size || b.score - a.score;

/**
 * One option for each step, so that the fewest skills are needed, and then for the highest score. Each step needs an option.
 * Partial covers that leave the same skills for later steps are interchangeable, so only the best of them is kept.
 */
export function smallestCover<Option extends Way>(steps: readonly (readonly Option[])[]): Option[] {
  const lastUse = new Map(
    steps.flatMap((options, at) => options.flatMap(({ brings }) => brings.map((skill) => [skill, at] as const))),
  );
  let partials: Cover<Option>[] = [{ reusable: [], size: 0, score: 0 }];
  for (const [at, options] of steps.entries()) {
    const next = new Map<string, Cover<Option>>();
    for (const before of partials)
      for (const option of options) {
        const all = new Set([...before.reusable, ...option.brings]);
        const partial = {
          reusable: [...all].filter((skill) => (lastUse.get(skill) ?? 0) > at).sort(),
          size: before.size + all.size - before.reusable.length,
          score: before.score + option.score,
          last: { option, before },
        };
        const key = partial.reusable.join('\0');
        const rival = next.get(key);
        if (!rival || betterFirst(partial, rival) < 0) next.set(key, partial);
      }
    partials = [...next.values()].sort(betterFirst).slice(0, MOST_PARTIALS);
  }
  const chosen: Option[] = [];
  for (let link = partials[0]?.last; link; link = link.before.last) chosen.unshift(link.option);
  return chosen;
}
