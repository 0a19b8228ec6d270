import type { SkillUsage } from '@skillhub/contract';
import { h, render } from 'vue';
import type { Act } from './impact';
import ImpactDialog from './ImpactDialog.vue';

/** Shows what would lose the skills, on any page, and gives whether to go ahead. */
export function confirmImpact(act: Act, usage: SkillUsage[]): Promise<boolean> {
  const host = document.createElement('div');
  return new Promise<boolean>((onAnswer) => render(h(ImpactDialog, { act, usage, onAnswer }), host)).finally(() =>
    render(null, host),
  );
}
