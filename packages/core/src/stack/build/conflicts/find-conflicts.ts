import type { Conflict, ConflictKind } from '@skillhub/contract';
import { reason } from '../reason';
import type { Combination, Found } from './combination';
import { compliance, dependency, identity } from './in-declarations';
import { dataFormat, permission } from './in-steps';
import { activation, instruction, resource } from './in-texts';

const FINDERS: Record<ConflictKind, (stack: Combination) => Iterable<Found> | AsyncIterable<Found>> = {
  identity,
  activation,
  instruction,
  resource,
  dependency,
  'data-format': dataFormat,
  permission,
  compliance,
};

/** Those that can be computed, then those that a model judged among the skills that are still in the stack. */
export async function findConflicts(stack: Combination): Promise<Conflict[]> {
  const conflicts: Conflict[] = [];
  for (const kind of Object.keys(FINDERS) as ConflictKind[])
    for await (const found of FINDERS[kind](stack)) conflicts.push({ kind, by: 'server', ...found });

  for (const { kind, keys, text } of stack.plan.judged ?? []) {
    const names = keys.flatMap((key) => stack.members.find((member) => member.key === key)?.name ?? []);
    if (names.length === keys.length)
      conflicts.push({
        kind,
        keys,
        by: 'model',
        reason: reason('judged', { text }),
        ...remedyFor(kind, names),
        open: true,
      });
  }
  return conflicts;
}

function remedyFor(kind: ConflictKind, names: string[]): Pick<Conflict, 'remedy' | 'resolution'> {
  if (kind === 'activation') return { remedy: 'one-primary', resolution: reason('route-each') };
  if (kind === 'compliance') return { remedy: 'leave-out', resolution: reason('check-terms') };
  if (kind === 'permission') return { remedy: 'leave-out', resolution: reason('leave-out', { name: names.slice(-1) }) };
  if (kind === 'instruction' || kind === 'identity') return { remedy: 'exclusive', resolution: reason('choose-one') };
  return { remedy: 'handoff', resolution: reason('take-turns') };
}
