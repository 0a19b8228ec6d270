import type { InjectionProblem } from '@skillhub/contract';
import { inert, quoted } from './blocks';

const MAX_NAMED = 50;

const GAPS = 'Some of what you should have is not here. Where it matters, tell the user, and do not guess at it:';

/** A sentence that lists the first of them, and counts the rest. */
export function listSome<Item>(lead: string, items: readonly Item[], show: (item: Item) => string): string {
  return `${lead} ${items.slice(0, MAX_NAMED).map(show).join(', ')}${items.length > MAX_NAMED ? ` and ${items.length - MAX_NAMED} more` : ''}.`;
}

export const nameAll = (lead: string, skills: readonly { name: string }[]): string =>
  listSome(lead, skills, ({ name }) => quoted(name));

/** A paragraph for the model, or none. A cycle costs it nothing, so that is for people only. */
export function nameGaps(problems: readonly InjectionProblem[]): string[] {
  const gaps = problems.filter(({ kind }) => kind !== 'cycle');
  const lines = gaps.slice(0, MAX_NAMED).map(({ message }) => `- ${inert(message)}`);
  if (gaps.length > MAX_NAMED) lines.push(`- And ${gaps.length - MAX_NAMED} more.`);
  return gaps.length ? [[GAPS, ...lines].join('\n')] : [];
}
