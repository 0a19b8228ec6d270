import type { SkillStatus, SkillUsage } from '@skillhub/contract';
import { post } from '../../shared/api/http';
import { attempt, toast } from '../../shared/feedback';
import type { Act } from './impact';
import { t } from './messages';

/** Asks before switching off skills that others depend on, or that are injected. */
export const setStatus = (names: string[], status: SkillStatus) =>
  attempt(async () => {
    const usage = status === 0 ? await usageOf(names) : [];
    if (usage.some(reachesFurther) && !(await confirm('switchOff', usage))) return;
    await post('/admin/netaclaw/skill/setStatus', { names, status });
  });

/** Asks first, naming what uses the skills, and offers to undo. `done` runs only if the skills were removed. */
export function uninstall(names: string[], done: () => void) {
  return attempt(async () => {
    if (!(await confirm('uninstall', await usageOf(names)))) return;
    await post('/admin/netaclaw/skill/uninstall', { names });
    done();
    toast(t('uninstalled', { n: names.length }), { action: { label: t('undo'), run: () => restore(names) } });
  });
}

async function restore(names: string[]) {
  if (await attempt(() => post('/admin/netaclaw/skill/restore', { names }))) toast(t('restored', { n: names.length }));
}

const usageOf = (names: string[]) => post('/admin/netaclaw/skill/usage', { names });

/** An agent that was only given a skill to read loses nothing but that skill. */
const reachesFurther = ({ dependents, apps, stacks, uses }: SkillUsage) =>
  dependents.length > 0 || apps.length > 0 || stacks.length > 0 || uses.some(({ via }) => via !== 'assigned');

const confirm = async (act: Act, usage: SkillUsage[]) => (await import('./confirmImpact')).confirmImpact(act, usage);
