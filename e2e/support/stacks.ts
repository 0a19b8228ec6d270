import type { Hub, ModelScript } from '@skillhub/testkit';
import { stackFiles } from '@skillhub/testkit/use-stack';
import type { Page } from 'playwright-core';
import { button } from './steps';
import type { useConsole } from './use-console';

export async function hubWithStackSkills(kit: ReturnType<typeof useConsole>): Promise<Hub> {
  const hub = await kit.hubWithModel();
  await hub.admin.call('skillInstall', {
    url: kit.git.commit('acme/office', { ...stackFiles(), note: hub.url }).url,
    skills: '*',
  });
  return hub;
}

/** A model that reads the first `count` skills of the plan, in order, and then answers. */
export const followsPlan =
  (count = Infinity): ModelScript =>
  ({ messages }) => {
    const at = messages.findLastIndex(({ role }) => role === 'user');
    const plan = [...(messages[at]?.text ?? '').matchAll(/^\d+\. "([^"]+)" \(/gm)].slice(0, count);
    const name = plan[messages.slice(at).filter(({ role }) => role === 'tool').length]?.[1];
    return name ? { tool: 'read_skill', args: { name } } : { text: 'Here it is.' };
  };

export async function importStack(page: Page, buffer: Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import skill-stack.json').click(),
  ]);
  await chooser.setFiles({ name: 'skill-stack.json', mimeType: 'application/json', buffer });
}
