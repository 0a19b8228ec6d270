import type { SkillStatus } from '@skillhub/contract';
import { post } from '../../shared/api/http';
import { attempt, confirmDanger, toast } from '../../shared/feedback';
import { formatList } from '../../shared/format';
import { t } from './messages';

export const setStatus = (names: string[], status: SkillStatus) =>
  attempt(() => post('/admin/netaclaw/skill/setStatus', { names, status }));

/** Asks first, naming the agents that lose a skill, and offers to undo. `done` runs only if the skills were removed. */
export function uninstall(names: string[], done: () => void) {
  return attempt(async () => {
    const agents = await agentsWithAny(names);
    const agreed = await confirmDanger({
      title: names.length > 1 ? t('uninstallMany', { n: names.length }) : t('uninstallOne', { name: names.join() }),
      text: agents.length > 0 ? t('usedBy', { agents: formatList(agents) }) : t('unused'),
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

async function agentsWithAny(names: string[]): Promise<string[]> {
  const wanted = new Set(names);
  const agents = await post('/admin/netaclaw/agent/list', {});
  return agents
    .filter(({ skills }) => skills === '*' || skills.some((name) => wanted.has(name)))
    .map(({ name }) => name);
}
