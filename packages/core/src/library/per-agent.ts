import type { AgentProfile } from '../access/agent-profile';
import type { Catalogue } from './catalogue';

/** Keeps each result for as long as its agent and its catalogue last. Neither is ever changed in place. */
export function perAgent<Result>(work: (agent: AgentProfile, catalogue: Catalogue) => Result): typeof work {
  const cache = new WeakMap<Catalogue, WeakMap<AgentProfile, Result>>();
  return (agent, catalogue) => {
    let byAgent = cache.get(catalogue);
    if (!byAgent) cache.set(catalogue, (byAgent = new WeakMap()));
    let result = byAgent.get(agent);
    if (result === undefined) byAgent.set(agent, (result = work(agent, catalogue)));
    return result;
  };
}
