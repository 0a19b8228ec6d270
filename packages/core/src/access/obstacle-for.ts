import { TOOLS, type AccessCode, type Need } from '@skillhub/contract';
import type { Skill } from '../library/skill';
import { listGates } from '../readiness/list-needs';
import type { Setup } from '../readiness/setup';
import { firstError } from '../tree/prepare-revision';
import type { AgentProfile } from './agent-profile';

export interface Verdict {
  code: AccessCode;
  subjects: string[];
}

const refuse = (code: AccessCode, subjects: string[] = []): Verdict => ({ code, subjects });

/** What keeps a skill from every agent, whatever it asks for. */
export function switchedOff(skill: Skill): 'off' | 'invalid' | 'held' | undefined {
  if (skill.status === 0) return 'off';
  if (firstError(skill.diagnostics)) return 'invalid';
  return skill.held ? 'held' : undefined;
}

/** The half of `refusalFor` that does not ask whether the skill is within the agent's reach. */
export function obstacleFor(agent: AgentProfile, skill: Skill, setup: Setup, invoked: boolean): Verdict | undefined {
  const off = switchedOff(skill);
  if (off) return refuse(off);

  const { conditions, modelInvocable } = skill.manifest;
  const missing = conditions.requiresTools.filter((tool) => !hasTool(agent, tool));
  if (missing.length) return refuse('missing-tools', missing);
  const better = conditions.fallbackForTools.find(
    (tools) => tools.length && tools.every((tool) => hasTool(agent, tool)),
  );
  if (better) return refuse('has-tools', better);
  return unmetGate(skill, setup) ?? (modelInvocable || invoked ? undefined : refuse('user-only'));
}

const GATE_CODES: Partial<Record<Need['kind'], AccessCode>> = {
  os: 'wrong-os',
  program: 'missing-programs',
  'any-program': 'missing-programs',
  variable: 'missing-variables',
  config: 'missing-config',
};

/** The first kind of gate that this server fails, whichever agent asks. */
function unmetGate(skill: Skill, setup: Setup): Verdict | undefined {
  const unmet = listGates(skill, setup).filter((gate) => !gate.met);
  const code = unmet[0] && GATE_CODES[unmet[0].kind];
  return (
    code &&
    refuse(
      code,
      unmet.flatMap(({ kind, subjects }) => (GATE_CODES[kind] === code ? subjects : [])),
    )
  );
}

const WITH_ANY_SKILL = new Set(Object.entries(TOOLS).flatMap(([name, tool]) => (tool.granted ? [] : name)));

/** Hermes' names for tools and toolsets that we have under others. */
const ALIASES = new Map([
  ['terminal', ['bash']],
  ['file', ['read_file', 'write_file']],
  ['files', ['read_file', 'write_file']],
  ['skills', ['read_skill']],
  ['skill_view', ['read_skill']],
]);

/** Our tools that a name in a skill's conditions stands for. */
export const toolsMeant = (tool: string): string[] => ALIASES.get(tool) ?? [tool];

function hasTool(agent: AgentProfile, tool: string): boolean {
  return toolsMeant(tool).every((name) => WITH_ANY_SKILL.has(name) || agent.tools.includes(name));
}
