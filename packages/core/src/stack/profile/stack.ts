import type { OutsideSearch, StackProfile } from '@skillhub/contract';
import type { Catalogue } from '../../library/catalogue';
import type { Skill } from '../../library/skill';

/** An active skill. `name` is what it was called when it was added, and `skillId` is null until it is installed. */
export interface StackMember {
  readonly name: string;
  readonly skillId: number | null;
}

/** Its skills are places in the stack's `members`. */
export interface Route {
  readonly intent: string;
  readonly examples: readonly string[];
  readonly primary: number;
  readonly supporting: readonly number[];
}

/** A stack's profile as it is kept. Never changed in place. */
export interface Stack {
  readonly name: string;
  readonly members: readonly StackMember[];
  readonly routes: readonly Route[];
  readonly outsideSearch: OutsideSearch;
}

/** Its name now, also in the trash. */
export const memberName = ({ name, skillId }: StackMember, { byId }: Catalogue): string =>
  byId.get(skillId ?? -1)?.name ?? name;

export function memberSkill({ skillId }: StackMember, { byId }: Catalogue): Skill | undefined {
  const skill = byId.get(skillId ?? -1);
  return skill?.trashed ? undefined : skill;
}

/** The skill that holds the name of a member which is not installed. Nobody has chosen it yet. */
export const namesakeOf = (member: StackMember, catalogue: Catalogue): Skill | undefined =>
  memberSkill(member, catalogue) ? undefined : catalogue.named(memberName(member, catalogue));

export const membersAt = ({ members }: Stack, places: readonly number[]): StackMember[] =>
  places.flatMap((at) => members[at] ?? []);

const idSets = new WeakMap<Stack, ReadonlySet<number>>();

/** The trash included. */
export function skillIdsOf(stack: Stack): ReadonlySet<number> {
  let ids = idSets.get(stack);
  if (!ids) idSets.set(stack, (ids = new Set(stack.members.flatMap(({ skillId }) => skillId ?? []))));
  return ids;
}

export function profileOfStack({ name, members, routes, outsideSearch }: Stack, catalogue: Catalogue): StackProfile {
  const names = members.map((member) => memberName(member, catalogue));
  const nameAt = (at: number) => names[at] ?? '';
  return {
    name,
    skills: [...new Set(names)],
    routes: routes.map(({ intent, examples, primary, supporting }) => ({
      intent,
      examples: [...examples],
      primary: nameAt(primary),
      supporting: supporting.map(nameAt),
    })),
    outsideSearch,
  };
}
