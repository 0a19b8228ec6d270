import { LIMITS, type GateFailure } from '@skillhub/contract';
import { dependenciesFirst } from '../../dependencies/dependencies-first';
import { TimeSlicer } from '../../time-slicer';
import { failedGates, isRejected } from './gates';
import type { Place, Prospect, Shelves } from './prospect';
import { reason } from './reason';

/** A prospect that has been through the gates, together with what it depends on. */
export interface Contender extends Prospect {
  name: string;
  place: Place;
  gates: GateFailure[];
  /** Keys: its dependencies at any depth, then itself. */
  brings: string[];
}

/** A prospect serves one recommendation, in which every skill that depends on it asks for this. */
const failures = new WeakMap<Prospect, readonly GateFailure[]>();

function failuresOf(prospect: Prospect, { setup }: Shelves): readonly GateFailure[] {
  let failed = failures.get(prospect);
  if (!failed) failures.set(prospect, (failed = failedGates(prospect, setup)));
  return failed;
}

/** Nothing if it is gone. A skill is no better than the worst of its dependencies. */
export async function assess(key: string, shelves: Shelves): Promise<Contender | undefined> {
  const loaded = new Map<string, Prospect>();
  const waiting = new Set([key]);
  const slicer = new TimeSlicer();
  for (const next of waiting) {
    if (slicer.due) await slicer.pause();
    const prospect = await shelves.load(next);
    if (prospect) loaded.set(next, prospect);
    for (const needed of prospect?.dependencies ?? []) if (needed.key) waiting.add(needed.key);
  }
  const own = loaded.get(key);
  if (!own) return undefined;

  const needs = ({ dependencies }: Prospect) => dependencies.flatMap((needed) => loaded.get(needed.key ?? '') ?? []);
  const { order } = dependenciesFirst([own], needs);
  const gates = [...failuresOf(own, shelves)];
  const bar = (verdict: GateFailure['verdict'], why: GateFailure['reason']) => {
    // One of each kind says enough, and a chain may have hundreds.
    if (!gates.some((gate) => gate.verdict === verdict && gate.reason.code === why.code))
      gates.push({ gate: 'install', verdict, reason: why });
  };
  const earlier = new Set<Prospect>();
  for (const each of order) {
    if (slicer.due) await slicer.pause();
    for (const { name, key: needed = '' } of each.dependencies)
      if (!loaded.has(needed)) bar('reject', reason('missing-dependency', { name }));
    const failed = each === own ? [] : failuresOf(each, shelves);
    if (failed.length)
      bar(isRejected(failed) ? 'reject' : 'hold', reason('barred-dependency', { name: each.skill.name }));
    if (!needs(each).every((needed) => earlier.has(needed))) bar('reject', reason('dependency-cycle'));
    earlier.add(each);
  }
  if (order.length > LIMITS.stackSkills) bar('reject', reason('too-many-dependencies', { most: LIMITS.stackSkills }));
  return { ...own, name: own.skill.name, place: shelves.placeOf(own), gates, brings: order.map((each) => each.key) };
}
