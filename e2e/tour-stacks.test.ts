import { OFFICE, REPORT, RIVALS, TRANSLATE } from '@skillhub/testkit/use-stack';
import { test } from 'vitest';
import { photograph } from './support/photograph';
import { followsPlan, hubWithStackSkills } from './support/stacks';
import { button, field, group, say, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

test('the Stacks page and the gate in chat fit, in each language and theme', async () => {
  const hub = await hubWithStackSkills(kit);
  const page = await kit.open(hub, '/agent/stacks');
  await button(page, 'New stack').waitFor();
  await photograph(page, 'stacks-empty');

  const routes = [
    ...RIVALS.routes,
    { intent: TRANSLATE, examples: ['Put this contract into French'], primary: 'interpreter' },
  ];
  await hub.admin.call('stackAdd', { ...OFFICE, name: 'Sales' });
  const { id } = await hub.admin.call('stackAdd', {
    ...OFFICE,
    skills: [...OFFICE.skills, 'glossary', 'interpreter'],
    routes,
  });
  const agent = await hub.admin.call('agentAdd', { name: 'clerk', stackId: id });
  await page.goto(`${hub.url}/agent/stacks?id=${id}`);
  await field(page, 'Try a request').fill(`${REPORT} for investors`);
  await button(page, 'Try').click();
  await textOf(page.getByRole('tabpanel')).toContain('wordings reached');
  await photograph(page, 'stacks-overview');
  await tab(page, 'Skills and routes').click();
  await photograph(page, 'stacks-editor');

  await page.goto(`${hub.url}/agent/agents?id=${agent.id}`);
  await textOf(page.getByRole('tabpanel')).toContain('It also gets');
  await photograph(page, 'stacks-agent');

  kit.model.script = followsPlan(2);
  await button(page, 'Chat').click();
  await say(page, REPORT);
  await page.getByRole('button', { name: 'for investors', disabled: false }).click();
  await textOf(page.getByRole('log')).toContain('Here it is.');
  await group(page, 'Plan').waitFor();
  await say(page, TRANSLATE);
  await button(page, 'Go on').waitFor();
  await photograph(page, 'stacks-chat');
});
