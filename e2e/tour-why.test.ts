import { test } from 'vitest';
import { photograph } from './support/photograph';
import { SAMPLE_REPOSITORY } from './support/sample-repository';
import { button, field, group, tab } from './support/steps';
import { useConsole } from './support/use-console';
import { gatedMd, idOf, readAs } from './support/why';

const kit = useConsole();

const FORECAST = {
  conditions: { requires_tools: ['read_file'] },
  install: [{ kind: 'uv', package: 'tabulate' }],
  openclaw: {
    primaryEnv: 'FORECAST_REGION',
    os: ['darwin'],
    requires: { bins: ['bash', 'weather-cli'], env: ['FORECAST_KEY', 'FORECAST_ACCOUNT'] },
  },
};

async function usedHub() {
  const hub = await kit.hubWithModel();
  const { url } = kit.git.commit('acme/skills', {
    ...SAMPLE_REPOSITORY,
    'skills/forecast/SKILL.md': gatedMd('forecast', FORECAST, 'Gives the weather for the week ahead.'),
    'skills/forecast/scripts/get.py': 'import os\nurl = "https://api.weather.dev/" + os.environ["MAPS_API_KEY"]\n',
  });
  await hub.admin.call('skillInstall', { url, skills: '*' });
  await hub.admin.call('skillSetSecret', { name: 'forecast', variable: 'FORECAST_ACCOUNT', value: 'acme' });
  const { id } = await hub.admin.call('agentAdd', { name: 'Release writer', skills: '*' });
  await hub.admin.call('agentAdd', { name: 'Support', skills: ['forecast'], tools: ['read_file', 'bash'] });
  for (const name of ['release-notes', 'release-notes', 'release-notes', 'incident-report'])
    await readAs(hub, id, name);
  return { hub, id };
}

test('the Why page fits, in each language and theme', async () => {
  const { hub, id } = await usedHub();
  const page = await kit.open(hub, '/agent/why');
  const scenes = {
    'why-overview': ['', 'canvas'],
    'why-agent': [`agent=${id}`, 'canvas'],
    'why-skill': [`skill=${await idOf(hub, 'release-notes')}`, 'canvas'],
    'why-hidden': [`agent=${id}&skill=${await idOf(hub, 'forecast')}`, 'h2'],
    'why-unread': [`agent=${id}&skill=${await idOf(hub, 'code-review')}`, 'h2'],
  };
  for (const [scene, [query, landmark]] of Object.entries(scenes)) {
    await page.goto(`${hub.url}/agent/why?${query}`);
    await page.locator(landmark).first().waitFor();
    await photograph(page, scene);
  }
});

test("the drawer's setup and agents fit, in each language and theme", async () => {
  const { hub } = await usedHub();
  const page = await kit.open(hub, `/agent/skills?skill=${await idOf(hub, 'forecast')}&tab=setup`);
  await group(page, 'Support').waitFor();
  await photograph(page, 'drawer-setup');
  await field(page, 'Value of FORECAST_KEY').fill('line one\nline two');
  await button(page, 'MAPS_API_KEY').click();
  await button(page, 'Cancel').scrollIntoViewIfNeeded();
  await photograph(page, 'drawer-secrets');
  await tab(page, 'Details').click();
  await photograph(page, 'drawer-needs-setup');
  await page.goto(`${hub.url}/agent/skills?skill=${await idOf(hub, 'release-notes')}&tab=agents`);
  await page.locator('canvas').waitFor();
  await photograph(page, 'drawer-reads');
});
