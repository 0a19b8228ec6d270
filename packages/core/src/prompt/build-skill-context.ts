import { TOOLS, type AgentContext, type SkillAccess, type ToolName } from '@skillhub/contract';
import { refusalFor, type AgentProfile } from '../access/decide-access';
import { explainAccess } from '../access/explain-access';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { instructionsOf } from '../tools/instructions-of';
import type { SkillStore } from '../tools/tool-scope';
import { renderCatalogue } from './render-catalogue';
import { renderInjected, type Injected } from './render-injected';

export interface Prompt {
  systemPrompt: string;
  injected: Injected;
}

export interface SkillContext {
  /** Apart from the rest, because it alone needs skills' files. */
  prompt(store: SkillStore): Promise<Prompt>;
  tools: ToolName[];
  /** The skills that the agent may read, by name. */
  visible: readonly Skill[];
  catalogue: AgentContext['catalogue'];
  /** Whether and how the agent sees a skill, and why. A skill is 'always-loaded' only once `prompt` has found room for it. */
  explain(skill: Skill): SkillAccess;
}

const BASE_PROMPT = 'You are a helpful assistant. Reply in the language that the user writes in.';
const INJECTED_CHARS = 60_000;
const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

const cache = new WeakMap<Catalogue, WeakMap<AgentProfile, SkillContext>>();

/** The prompt and the tools for an agent, on every channel. The same bytes come back until either input changes. */
export function buildSkillContext(agent: AgentProfile, catalogue: Catalogue): SkillContext {
  let byAgent = cache.get(catalogue);
  if (!byAgent) cache.set(catalogue, (byAgent = new WeakMap()));
  let context = byAgent.get(agent);
  if (!context) byAgent.set(agent, (context = build(agent, catalogue)));
  return context;
}

function build(agent: AgentProfile, catalogue: Catalogue): SkillContext {
  const assigned =
    agent.skills === '*' ? catalogue.skills : [...agent.skills].flatMap((id) => catalogue.byId.get(id) ?? []);
  const visible = assigned
    .filter((skill) => !refusalFor(agent, skill, catalogue.setup))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const { text, listed } = renderCatalogue(visible, agent.catalogueBudget);
  let prompt: Promise<Prompt> | undefined;
  let inPrompt = new Set<number>();

  async function write(store: SkillStore): Promise<Prompt> {
    const injections = visible
      .filter((skill) => agent.alwaysLoad.has(skill.id))
      .map((skill) => ({ skill, read: () => instructionsOf(skill, { store, agent, catalogue }) }));
    const injected = await renderInjected(injections, INJECTED_CHARS);
    inPrompt = new Set(injected.loaded.map((skill) => skill.id));
    const parts = [BASE_PROMPT, agent.systemPrompt.trim(), injected.text, text];
    return { systemPrompt: parts.filter(Boolean).join('\n\n'), injected };
  }

  return {
    prompt: (store) =>
      (prompt ??= write(store).catch((error: unknown) => {
        prompt = undefined;
        throw error;
      })),
    tools: TOOL_NAMES.filter((name) => (TOOLS[name].granted ? agent.tools.includes(name) : visible.length > 0)),
    visible,
    catalogue: {
      chars: text.length,
      budget: agent.catalogueBudget,
      listed: listed.size,
      leftOut: visible.length - listed.size,
    },
    explain(skill) {
      const refusal = refusalFor(agent, skill, catalogue.setup);
      const code = inPrompt.has(skill.id) ? 'always-loaded' : (listed.get(skill.id) ?? 'over-budget');
      const verdict = refusal ?? { code, subjects: [] };
      return { name: skill.name, visible: !refusal, ...verdict, reason: explainAccess(verdict) };
    },
  };
}
