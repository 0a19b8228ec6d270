import { perAgent } from '../../library/per-agent';
import { planWhole } from './run-gate';

/** Whether search may lead the agent to a skill, by its id. A stack can keep it to its own skills and what they need. */
export const maySearch = perAgent(({ stack }, catalogue): ((skillId: number) => boolean) => {
  if (stack?.outsideSearch !== 'never') return () => true;
  const ids = new Set(planWhole(stack, { catalogue }).plan.map(({ id }) => id));
  return (skillId) => ids.has(skillId);
});
