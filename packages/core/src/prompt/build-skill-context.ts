import { TOOLS, type AccessCode, type AgentContext, type SkillAccess, type ToolName } from '@skillhub/contract';
import { isAssigned, isByStack, pickedIds } from '../access/agent-profile';
import { refusalFor, type AgentProfile } from '../access/decide-access';
import { explainAccess } from '../access/explain-access';
import { reachOf, type Grant } from '../access/reach-of';
import type { Catalogue } from '../library/catalogue';
import { perAgent } from '../library/per-agent';
import type { Skill } from '../library/skill';
import type { SkillStore } from '../tools/tool-scope';
import { renderCatalogue, type Listed } from './render-catalogue';
import { BASE_CHARS, writePrompt, type Prompt } from './write-prompt';

export type { Prompt };

export interface SkillContext {
  /** Apart from the rest, because it alone needs skills' files. */
  prompt(store: SkillStore): Promise<Prompt>;
  tools: ToolName[];
  /** The skills that the agent may read, by name. */
  visible: readonly Skill[];
  catalogue: AgentContext['catalogue'];
  /** What the catalogue says of each skill in it. */
  listed: Listed;
  /** Whether and how the agent sees a skill, and why. A skill is 'injected' or 'always-loaded' only once `prompt` has found room for it. */
  explain(skill: Skill): SkillAccess;
}

const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

/** The prompt and the tools for an agent, on every channel. The same bytes come back until either input changes. */
export const buildSkillContext = perAgent(build);

function build(agent: AgentProfile, catalogue: Catalogue): SkillContext {
  const { grants } = reachOf(agent, catalogue);
  const assigned =
    agent.skills === '*'
      ? catalogue.skills
      : [...new Set([...pickedIds(agent), ...grants.keys()])].flatMap((id) => catalogue.byId.get(id) ?? []);
  const visible = assigned
    .filter((skill) => !refusalFor(agent, skill, catalogue))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const isPinned = ({ id }: Skill) => agent.alwaysList.has(id) || agent.alwaysLoad.has(id);
  const { text, listed, offerRoom } = renderCatalogue(visible, agent.catalogueBudget - BASE_CHARS, isPinned);
  let prompt: Promise<Prompt> | undefined;
  const inPrompt = new Map<number, Grant & { code: AccessCode }>();

  async function write(store: SkillStore): Promise<Prompt> {
    const written = await writePrompt({ store, agent, catalogue }, text);
    const viaApp = new Set(reachOf(agent, catalogue).injected.map(({ skill }) => skill));
    for (const part of written.injected.parts)
      if (typeof part !== 'string' && part.fits)
        inPrompt.set(part.skill.id, {
          ...part,
          code: viaApp.has(part.skill) && part.via !== 'pinned' ? 'injected' : 'always-loaded',
        });
    return written;
  }

  return {
    prompt: (store) =>
      (prompt ??= write(store).catch((error: unknown) => {
        prompt = undefined;
        throw error;
      })),
    tools: TOOL_NAMES.filter((name) => (TOOLS[name].granted ? agent.tools.includes(name) : visible.length > 0)),
    visible,
    listed,
    catalogue: {
      chars: text.length,
      budget: agent.catalogueBudget,
      listed: listed.size,
      leftOut: visible.length - listed.size,
      offerRoom,
    },
    explain(skill) {
      const refusal = refusalFor(agent, skill, catalogue);
      const code = inPrompt.get(skill.id)?.code ?? listed.get(skill.id)?.listing ?? 'over-budget';
      const verdict = refusal ?? { code, subjects: [] };
      const grant = inPrompt.get(skill.id) ?? (isAssigned(agent, skill.id) ? undefined : grants.get(skill.id));
      const neededBy = grant?.neededBy?.name;
      const stack = !grant && isByStack(agent, skill.id) ? agent.stack?.name : undefined;
      const reason =
        explainAccess(verdict) +
        (neededBy ? ` It comes as a dependency of "${neededBy}".` : '') +
        (stack ? ` It comes with the stack "${stack}".` : '');
      const way = grant ? { via: grant.via, neededBy } : stack && { via: 'stack' as const, stack };
      return { name: skill.name, visible: !refusal, ...verdict, reason, ...way };
    },
  };
}
