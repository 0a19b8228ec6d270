import { HubError, LIMITS, type StackForm } from '@skillhub/contract';
import type { Catalogue } from '../../library/catalogue';
import { nameKey, nameProblem } from '../../skill/skill-name';
import { quote, storable, unique } from '../../skill/text';
import { memberName, memberSkill, profileOfStack, type StackMember, type Stack } from './stack';
import { STACK_FILE, writeStackFile } from './stack-file';

/** Who holds a name, in a change that may not be committed yet. */
export interface Names extends Pick<Catalogue, 'named'> {
  before: Catalogue;
}

const tidy = (text: string) => storable(text).trim();

/**
 * Turns names into ids. A name among `kept` goes on meaning what it meant, so that an edit to something else never
 * hands the stack's agents a skill that merely took the name.
 */
export function stackFromForm(form: StackForm, library: Names, kept: readonly StackMember[] = []): Stack {
  const known = new Map<string, StackMember>();
  for (const member of kept) {
    const key = nameKey(memberName(member, library.before));
    if (!known.has(key) || memberSkill(member, library.before)) known.set(key, member);
  }

  const members: StackMember[] = [];
  const places = new Map<string, number>();
  for (const name of form.skills.map(tidy)) {
    if (places.has(nameKey(name))) continue;
    const problem = nameProblem(name);
    if (problem) throw new HubError('VALIDATION', `${quote(name)} cannot be a skill's name. ${problem}`);
    const skill = library.named(name);
    places.set(nameKey(name), members.length);
    members.push(known.get(nameKey(name)) ?? { name: skill?.name ?? name, skillId: skill?.id ?? null });
  }

  const routes = (form.routes ?? []).map(({ intent, examples = [], primary, supporting = [] }) => {
    const placeOf = (name: string) => {
      const place = places.get(nameKey(tidy(name)));
      if (place !== undefined) return place;
      throw new HubError(
        'VALIDATION',
        `The route ${quote(intent)} uses ${quote(name)}, which is not an active skill.`,
        {
          hint: "Add it to the stack's skills, or take it out of the route.",
        },
      );
    };
    return {
      intent: tidy(intent),
      examples: unique(examples.map(tidy)),
      primary: placeOf(primary),
      supporting: unique(supporting.map(placeOf)),
    };
  });
  const { outsideSearch = 'only-for-uncovered-capabilities' } = form;
  const stack = { name: tidy(form.name), members, routes, outsideSearch };
  // So that whatever is exported can be imported.
  if (Buffer.byteLength(writeStackFile(profileOfStack(stack, library.before))) > LIMITS.entryBytes)
    throw new HubError('TOO_LARGE', `As ${STACK_FILE}, the stack would be larger than 1 MiB.`);
  return stack;
}
