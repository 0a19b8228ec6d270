import type { Agent } from '@skillhub/contract';
import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { common } from '../../shared/messages';
import { t } from './messages';

/** An agent names its skills, so a renamed or uninstalled skill changes it too. */
export const useAgents = () =>
  useLiveQuery(() => post('/admin/netaclaw/agent/list', {}), ['agents_changed', 'skills_changed']);

export function describeSkills({ skills, app, stackId }: Agent): string {
  const own = skills === '*' ? t('allSkills') : common('skills', { n: skills.length });
  const more = [...(app === null ? [] : [`${t('app')}: ${app}`]), ...(stackId === null ? [] : [t('stack')])];
  return [...more, ...(skills.length || more.length === 0 ? [own] : [])].join(' · ');
}
