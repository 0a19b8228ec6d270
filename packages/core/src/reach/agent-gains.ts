import type { Widening } from '@skillhub/contract';
import { isAssigned, type AgentProfile } from '../access/agent-profile';
import { refusalFor } from '../access/decide-access';
import { reachOf } from '../access/reach-of';
import type { Catalogue } from '../library/catalogue';
import { perAgent } from '../library/per-agent';

/** Ids: what is in the agent's prompt, and what else it can read without having been given it. */
const holdingsOf = perAgent((agent, catalogue) => {
  const { grants, injected, pinned } = reachOf(agent, catalogue);
  const inPrompt = new Set([...injected, ...pinned].map(({ skill }) => skill.id));
  const isReadable = (id: number) => {
    const skill = catalogue.byId.get(id);
    return skill && !inPrompt.has(id) && !isAssigned(agent, id) && !refusalFor(agent, skill, catalogue);
  };
  return { inPrompt, readable: new Set([...grants.keys()].filter(isReadable)) };
});

/** Whether the skill's own declarations have any say in what the agent gets. */
export function bearsOn(agent: AgentProfile, catalogue: Catalogue, id: number): boolean {
  return (
    agent.profileSkillId === id ||
    (agent.skills !== '*' && isAssigned(agent, id)) ||
    agent.alwaysLoad.has(id) ||
    reachOf(agent, catalogue).grants.has(id) ||
    holdingsOf(agent, catalogue).inPrompt.has(id)
  );
}

export function agentGains(agent: AgentProfile, catalogue: Catalogue, trial: Catalogue): Widening[] {
  const [was, now] = [holdingsOf(agent, catalogue), holdingsOf(agent, trial)];
  const line = (kind: Widening['kind'], ids: number[]): Widening[] => {
    const names = ids.flatMap((id) => (was.inPrompt.has(id) ? [] : (trial.byId.get(id)?.name ?? [])));
    return names.length ? [{ kind, subject: agent.name, names }] : [];
  };
  const readable = [...now.readable].filter((id) => !was.readable.has(id));
  return [...line('agent-prompt', [...now.inPrompt]), ...line('agent-reads', readable)];
}
