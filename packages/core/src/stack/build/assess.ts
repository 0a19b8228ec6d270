import type { GateFailure } from '@skillhub/contract';
import { dependenciesFirst } from '../../dependencies/dependencies-first';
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

/** Nothing if it is gone. A skill is no better than the worst of its dependencies. */
export async function assess(key: string, shelves: Shelves): Promise<Contender | undefined> {
  const loaded = new Map<string, Prospect>();
  const waiting = new Set([key]);
  for (const next of waiting) {
    const prospect = await shelves.load(next);
    if (prospect) loaded.set(next, prospect);
    for (const needed of prospect?.dependencies ?? []) if (needed.key) waiting.add(needed.key);
  }
  const own = loaded.get(key);
  if (!own) return undefined;

  const needs = ({ dependencies }: Prospect) => dependencies.flatMap((needed) => loaded.get(needed.key ?? '') ?? []);
  const { order } = dependenciesFirst([own], needs);
  const gates = failedGates(own, shelves.setup);
  const bar = (verdict: GateFailure['verdict'], why: GateFailure['reason']) => {
    // One of each kind says enough, and a chain may have hundreds.
    if (!gates.some((gate) => gate.verdict === verdict && gate.reason.code === why.code))
      gates.push({ gate: 'install', verdict, reason: why });
  };
  for (const each of order) {
    for (const { name, key: needed = '' } of each.dependencies)
      if (!loaded.has(needed)) bar('reject', reason('missing-dependency', { name }));
    const failed = each === own ? [] : failedGates(each, shelves.setup);
    if (failed.length)
      bar(isRejected(failed) ? 'reject' : 'hold', reason('barred-dependency', { name: each.skill.name }));
  }
  if (order.some((each) => needs(each).some((needed) => order.indexOf(needed) >= order.indexOf(each))))
    bar('reject', reason('dependency-cycle'));
  return { ...own, name: own.skill.name, place: shelves.placeOf(own), gates, brings: order.map((each) => each.key) };
}
