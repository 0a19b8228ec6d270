import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';

/** A stack names its skills and its agents, so a change to those changes it too. */
export const useStacks = () =>
  useLiveQuery(() => post('/admin/netaclaw/stack/list', {}), ['stacks_changed', 'skills_changed', 'agents_changed']);
