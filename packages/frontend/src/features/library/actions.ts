import type { SkillStatus } from '@skillhub/contract';
import { post } from '../../shared/api/http';
import { attempt, confirmDanger, toast } from '../../shared/feedback';
import { formatList } from '../../shared/format';
import { withMembers } from '../../shared/sets';
import { t } from './messages';

export const setStatus = (names: string[], status: SkillStatus) =>
  attempt(() => post('/admin/netaclaw/skill/setStatus', { names, status }));

/** Asks first, naming what uses the skills, and offers to undo. `done` runs only if the skills were removed. */
export function uninstall(names: string[], done: () => void) {
  return attempt(async () => {
    const agreed = await confirmDanger({
      title: names.length > 1 ? t('uninstallMany', { n: names.length }) : t('uninstallOne', { name: names.join() }),
      text: await describeUsage(names),
      action: t('uninstall'),
    });
    if (!agreed) return;
    await post('/admin/netaclaw/skill/uninstall', { names });
    done();
    toast(t('uninstalled', { n: names.length }), { action: { label: t('undo'), run: () => restore(names) } });
  });
}

async function restore(names: string[]) {
  if (await attempt(() => post('/admin/netaclaw/skill/restore', { names }))) toast(t('restored', { n: names.length }));
}

async function describeUsage(names: string[]): Promise<string> {
  const usage = await post('/admin/netaclaw/skill/usage', { names });
  const agents = [...new Set(usage.flatMap((skill) => skill.agents))];
  const dependents = [
    ...withMembers(
      usage.flatMap((skill) => skill.dependents),
      names,
      false,
    ),
  ];
  const warnings = [
    agents.length > 0 && t('usedBy', { agents: formatList(agents) }),
    dependents.length > 0 && t('neededBy', { skills: formatList(dependents) }),
  ];
  return `${warnings.filter(Boolean).join('\n') || t('unused')}\n${t('toTrash')}`;
}
