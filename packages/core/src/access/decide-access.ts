import { TOOLS, type AccessCode, type Conditions } from '@skillhub/contract';
import type { Skill } from '../library/skill';
import { firstError } from '../tree/prepare-revision';

/** An agent, as far as skills and prompts go. Never changed in place, so it can key a cache. */
export interface AgentProfile {
  readonly systemPrompt: string;
  /** Skill ids. */
  readonly skills: '*' | ReadonlySet<number>;
  /** The tools granted by name. */
  readonly tools: readonly string[];
  readonly catalogueBudget: number;
}

export interface Verdict {
  code: AccessCode;
  subjects: string[];
}

const refuse = (code: AccessCode, subjects: string[] = []): Verdict => ({ code, subjects });

/**
 * The one way out: why the agent may not see the skill, or nothing if it may.
 * The prompt, every tool, search, chat history and the console's explanation all ask here, on every call.
 */
export function refusalFor(agent: AgentProfile, skill: Skill): Verdict | undefined {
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
  return unmetNeed(conditions) ?? (modelInvocable ? undefined : refuse('user-only'));
}

/** The first gate that this server fails, whichever agent asks. Agents run no programs, so they have none. */
export function unmetNeed({ os, programs, anyPrograms, variables, config }: Conditions): Verdict | undefined {
  if (os && !os.includes(process.platform)) return refuse('wrong-os', os);
  if (programs.length || anyPrograms.length) return refuse('missing-programs', [...programs, ...anyPrograms]);
  if (variables.length) return refuse('missing-variables', variables);
  return config.length ? refuse('missing-config', config) : undefined;
}

const WITH_ANY_SKILL = new Set(Object.entries(TOOLS).flatMap(([name, tool]) => (tool.granted ? [] : name)));

/** Hermes' names for tools and toolsets that we have under others. */
const ALIASES = new Map([
  ['terminal', ['bash']],
  ['file', ['read_file', 'write_file']],
  ['skills', ['read_skill']],
  ['skill_view', ['read_skill']],
]);

function hasTool(agent: AgentProfile, tool: string): boolean {
  return (ALIASES.get(tool) ?? [tool]).every((name) => WITH_ANY_SKILL.has(name) || agent.tools.includes(name));
}
