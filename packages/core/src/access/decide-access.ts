import { TOOLS, type AccessCode, type Need } from '@skillhub/contract';
import type { Skill } from '../library/skill';
import { listGates } from '../readiness/list-needs';
import type { Setup } from '../readiness/setup';
import { firstError } from '../tree/prepare-revision';

/** An agent, as far as skills and prompts go. Never changed in place, so it can key a cache. */
export interface AgentProfile {
  readonly systemPrompt: string;
  /** Skill ids. */
  readonly skills: '*' | ReadonlySet<number>;
  /** The ids of those whose instructions are in every prompt. */
  readonly alwaysLoad: ReadonlySet<number>;
  /** The tools granted by name. */
  readonly tools: readonly string[];
  /** The hosts that its commands may reach. */
  readonly network: readonly string[];
  readonly catalogueBudget: number;
}

export interface Verdict {
  code: AccessCode;
  subjects: string[];
}

const refuse = (code: AccessCode, subjects: string[] = []): Verdict => ({ code, subjects });

/**
 * The one way out: why the agent may not see the skill, or nothing if it may.
 * The prompt, every tool, the sandbox, search, chat history and the console's explanation all ask here, on every call.
 * `invoked` says that a person called for the skill by name, which lifts `disable-model-invocation` and nothing else.
 */
export function refusalFor(agent: AgentProfile, skill: Skill, setup: Setup, invoked = false): Verdict | undefined {
  if (skill.trashed || (agent.skills !== '*' && !agent.skills.has(skill.id))) return refuse('not-assigned');
  if (skill.status === 0) return refuse('off');
  if (firstError(skill.diagnostics)) return refuse('invalid');
  if (skill.held) return refuse('held');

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
  ['skills', ['read_skill']],
  ['skill_view', ['read_skill']],
]);

/** Our tools that a name in a skill's conditions stands for. */
export const toolsMeant = (tool: string): string[] => ALIASES.get(tool) ?? [tool];

function hasTool(agent: AgentProfile, tool: string): boolean {
  return toolsMeant(tool).every((name) => WITH_ANY_SKILL.has(name) || agent.tools.includes(name));
}
