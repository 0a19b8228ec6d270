import { isDeepStrictEqual } from 'node:util';
import type { Widening } from '@skillhub/contract';
import type { AgentProfile } from '../access/agent-profile';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { nameKey } from '../skill/skill-name';
import { firstError } from '../tree/prepare-revision';
import { agentGains, bearsOn } from './agent-gains';
import { namesFilled } from './names-wanted';
import { newlyDeclared } from './newly-declared';

interface Options {
  /** The new skills that would come with it. */
  alongside?: () => Skill[];
  /** A trial takes time by the size of the library. When these are used up, agents' gains are left out. */
  trials?: { left: number };
}

/**
 * What the library would gain in reach if `after` took the place of the skill with its id, or joined it. With no line,
 * it widens nothing. A skill that is held or invalid has never counted, and neither does one in the trash.
 */
export function wideningOf(
  catalogue: Catalogue,
  agents: readonly AgentProfile[],
  after: Skill,
  { alongside, trials = { left: Infinity } }: Options = {},
): Widening[] {
  const [before, coming] = [catalogue.byId.get(after.id), after].map((skill) =>
    skill && !skill.trashed && !skill.held && !firstError(skill.diagnostics) ? skill : undefined,
  );
  if (before && coming && isDeepStrictEqual(bearing(before), bearing(coming))) return [];
  const declared = newlyDeclared(catalogue, before, coming);
  const filled = coming ? namesFilled(catalogue, agents, coming, before !== undefined) : [];

  const targets = new Set(after.manifest.injectTo.map(nameKey));
  const concerned = agents.filter(
    (agent) =>
      filled.length > 0 ||
      (agent.app !== null && targets.has(nameKey(agent.name))) ||
      bearsOn(agent, catalogue, after.id),
  );
  if (concerned.length === 0 || trials.left-- <= 0) return [...declared, ...filled];
  const trial = catalogue.with(catalogue.generation, [...(alongside?.() ?? []), after]);
  return [...declared, ...filled, ...concerned.flatMap((agent) => agentGains(agent, catalogue, trial))];
}

/** Whether an agent that exists now would gain a skill. */
export const reachesAgents = (widening: readonly Widening[]): boolean =>
  widening.some(({ kind }) => kind === 'agent-prompt' || kind === 'agent-reads');

const bearing = ({ name, manifest, origin }: Skill) => [name, manifest, origin.url, origin.path];
