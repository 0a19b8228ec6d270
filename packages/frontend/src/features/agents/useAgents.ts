import type { Agent } from '@skillhub/contract';
import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { common } from '../../shared/messages';
import { t } from './messages';

/** An agent names its skills, so a renamed or uninstalled skill changes it too. */
export const useAgents = () =>
  useLiveQuery(() => post('/admin/netaclaw/agent/list', {}), ['agents_changed', 'skills_changed']);

export const describeSkills = ({ skills }: Agent) =>
  skills === '*' ? t('allSkills') : common('skills', { n: skills.length });
