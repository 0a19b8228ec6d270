import type { DiscoveredSkill } from '@skillhub/contract';
import {
  dependenciesFirst,
  TimeSlicer,
  wideningOf,
  type AgentProfile,
  type Catalogue,
  type Skill,
} from '@skillhub/core';

/** Enough for an app's skills, and few enough that a source of thousands costs no more. */
const TRIALS = 25;

/** A discovered skill, and what it would be in the library. */
export interface Prospect {
  described: DiscoveredSkill;
  /** As a new skill, or merged into the one that it updates. Nothing if installing it would change nothing. */
  taken?: () => Skill;
  /** It is new, names no other and is named by none, as most are. So it need not be judged. */
  isApart?: boolean;
  /** In the place of the skill that it clashes with. */
  replacing?: Skill;
}

/** Fills in what each would add in reach, if it were installed with the dependencies that it lacks. */
export async function forecastReach(
  prospects: Prospect[],
  catalogue: Catalogue,
  agents: readonly AgentProfile[],
): Promise<void> {
  const byPath = new Map(prospects.map((prospect) => [prospect.described.path, prospect]));
  const needs = ({ described }: Prospect) => described.dependencies.flatMap(({ path }) => byPath.get(path ?? '') ?? []);
  const [trials, slicer] = [{ left: TRIALS }, new TimeSlicer()];
  for (const prospect of prospects) {
    if (prospect.isApart) continue;
    if (slicer.due) await slicer.pause();
    const alongside = () =>
      dependenciesFirst([prospect], needs).order.flatMap((other) =>
        other === prospect || other.described.existing ? [] : (other.taken?.() ?? []),
      );
    // One that is only too large can be installed in part, so its errors must not hide what it declares.
    const widening = (after: Skill) =>
      wideningOf(catalogue, agents, { ...after, diagnostics: [] }, { alongside, trials });
    const { described, taken, replacing } = prospect;
    if (taken) described.widening = widening(taken());
    if (replacing) described.wideningIfReplaced = widening(replacing);
  }
}
