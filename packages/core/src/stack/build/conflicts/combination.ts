import type { Conflict, Plan } from '@skillhub/contract';
import type { Contender } from '../assess';
import type { Decided } from '../choose';
import type { Shelves } from '../prospect';

/** The stack whose conflicts are looked for. */
export interface Combination {
  plan: Plan;
  steps: readonly Decided[];
  members: readonly Contender[];
  shelves: Pick<Shelves, 'named'>;
}

export type Found = Omit<Conflict, 'kind' | 'by'>;

/** Each two members once, with what `read` makes of them, and with their keys and names ready for a conflict. */
export function* pairsOf<Trait>(members: readonly Contender[], read: (member: Contender) => Trait) {
  const all = members.map((member) => ({ member, trait: read(member) }));
  for (const [at, a] of all.entries())
    for (const b of all.slice(at + 1))
      yield {
        first: a.trait,
        second: b.trait,
        keys: [a.member.key, b.member.key],
        names: { a: a.member.name, b: b.member.name },
      };
}
