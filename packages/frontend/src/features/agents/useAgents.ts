import type { Agent } from '@skillhub/contract';
import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { common } from '../../shared/messages';
import { t } from './messages';

/** An agent names its skills, so a renamed or uninstalled skill changes it too. */
export const useAgents = () =>
  useLiveQuery(() => post('/admin/netaclaw/agent/list', {}), ['agents_changed', 'skills_changed']);

export function describeSkills({ skills, app }: Agent): string {
  const own = skills === '*' ? t('allSkills') : common('skills', { n: skills.length });
  if (app === null) return own;
  return skills.length ? `${t('app')}: ${app} · ${own}` : `${t('app')}: ${app}`;
}
