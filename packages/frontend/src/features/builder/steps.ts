import type { PlanStep } from '@skillhub/contract';

/** The steps in a new order. A number is an old step's place, and `after` goes on meaning the same steps. */
export function rearrange(steps: PlanStep[], order: (number | PlanStep)[]): PlanStep[] {
  return order.flatMap((entry, at) => {
    const step = typeof entry === 'number' ? steps[entry] : entry;
    if (!step?.after?.length) return step ?? [];
    const after = step.after.map((old) => order.indexOf(old - 1) + 1).filter((now) => now > 0 && now <= at);
    return { ...step, after: after.length > 0 ? after : undefined };
  });
}

export const spliced = (steps: PlanStep[], at: number, count: number, ...entries: (number | PlanStep)[]) =>
  rearrange(steps, Array.from<number | PlanStep>(steps.keys()).toSpliced(at, count, ...entries));

export const withoutBlanks = (steps: PlanStep[]) =>
  rearrange(
    steps,
    steps.flatMap(({ title }, at) => (title.trim() ? at : [])),
  );

/** A stack's name, to begin with: the goal, cut between words. */
export function nameFor(goal: string): string {
  let name = '';
  const words = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(goal.replace(/\s+/g, ' ').trim());
  for (const { segment } of words) {
    if (
      name &&
      (name.length + segment.length > 60 || /^[。！？；]/.test(segment) || (segment === ' ' && /[.!?;]$/.test(name)))
    )
      break;
    name += segment;
  }
  return name.slice(0, 100).replace(/[\s.,!?;，、]+$/, '');
}
