import { test } from 'vitest';
import { installTangle } from './support/graph';
import { photograph } from './support/photograph';
import { button, card, dialog, link, tab } from './support/steps';
import { useConsole } from './support/use-console';
import { idOf } from './support/why';

const kit = useConsole();

test('the dependency graph and the warning fit, in each language and theme', async () => {
  const hub = await kit.hub();
  const page = await kit.open(hub, '/agent/dependencies');
  await page.getByText('No skill depends on another').waitFor();
  await photograph(page, 'graph-empty');

  await installTangle(hub, (files) => kit.git.commit('acme/tangle', files));
  await hub.admin.call('skillSetStatus', { name: 'charts', status: 0 });
  await link(page, 'charts, Off').waitFor();
  await photograph(page, 'graph');
  await tab(page, 'Problems').click();
  await button(page, 'Switch on').waitFor();
  await photograph(page, 'graph-problems');

  await page.goto(`${hub.url}/agent/skills?skill=${await idOf(hub, 'report')}&tab=dependencies`);
  await link(page, 'charts, Off').waitFor();
  await photograph(page, 'drawer-dependencies');

  await button(page, 'Close').click();
  await photograph(page, 'graph-entry');
  await card(page, 'audit-rules').getByRole('switch').click();
  await button(dialog(page), 'Switch off').waitFor();
  await photograph(page, 'switch-off');
});
