import { TOOLS, type AgentContext, type SkillAccess, type ToolName } from '@skillhub/contract';
import { refusalFor, type AgentProfile } from '../access/decide-access';
import { explainAccess } from '../access/explain-access';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { renderCatalogue } from './render-catalogue';

export interface SkillContext {
  systemPrompt: string;
  tools: ToolName[];
  /** The skills that the agent may read, by name. */
  visible: readonly Skill[];
  catalogue: AgentContext['catalogue'];
  /** Whether and how the agent sees a skill, and why. */
  explain(skill: Skill): SkillAccess;
}

const BASE_PROMPT = 'You are a helpful assistant. Reply in the language that the user writes in.';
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
  return {
    systemPrompt: [BASE_PROMPT, agent.systemPrompt.trim(), text].filter(Boolean).join('\n\n'),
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
      const verdict = refusal ?? { code: listed.get(skill.id) ?? 'over-budget', subjects: [] };
      return { name: skill.name, visible: !refusal, ...verdict, reason: explainAccess(verdict) };
    },
  };
}
