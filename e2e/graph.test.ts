import { skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { installTangle, needing, skillFiles } from './support/graph';
import { button, card, dialog, field, group, link, tab, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';
import { idOf } from './support/why';

const kit = useConsole();

async function tangledHub() {
  const hub = await kit.hub();
  return { hub, url: await installTangle(hub, (files) => kit.git.commit('acme/tangle', files)) };
}
const canvas = (page) => page.getByRole('group', { name: /^Dependency graph/ });
const drawn = (page) => expect.poll(async () => (await page.locator('.node > title').allTextContents()).sort());
const region = (page, name) => page.getByRole('region', { name });
const switchedOff = (hub) =>
  expect.poll(async () => (await hub.admin.call('skillList', { status: 0 })).map(({ name }) => name).sort());

test('the library graph marks cycles and gaps in words, follows changes, and leads to each fix', async () => {
  const { hub, url } = await tangledHub();
  const page = await kit.open(hub, '/agent/skills');
  await link(page, 'Dependencies').click();
  await drawn(page).toEqual([
    'audit-rules',
    'charts',
    'draft, In a cycle',
    'forecast, Needs setup',
    'glossary, Not installed',
    'house-style',
    'report',
    'review, In a cycle',
  ]);
  await hub.admin.call('skillSetStatus', { name: 'charts', status: 0 });
  await drawn(page).toContain('charts, Off');

  await tab(page, 'Problems').click();
  await textOf(page.getByRole('tabpanel')).toContain('draft → review → draft');
  await button(group(page, 'charts'), 'Switch on').click();
  await group(page, 'charts').waitFor({ state: 'hidden' });
  await link(group(page, 'glossary'), 'Install from the same source').click();
  expect(await field(page, 'Repository address').inputValue()).toBe(url);
});

test('the graph is searched, moved and opened by keyboard', async () => {
  const { hub } = await tangledHub();
  const page = await kit.open(hub, '/agent/dependencies');
  await page.getByRole('combobox', { name: 'Focus on a skill' }).fill('charts');
  await page.getByRole('option', { name: 'charts' }).waitFor();
  await page.keyboard.press('Enter');
  await drawn(page).toEqual(['charts', 'forecast, Needs setup', 'house-style', 'report']);

  const box = () => link(canvas(page), 'charts').boundingBox();
  const before = await box();
  await canvas(page).press('+');
  await expect.poll(async () => (await box()).width).toBeGreaterThan(before.width);
  await button(page, 'Fit to view').click();
  await expect.poll(box).toEqual(before);
  for (let n = 0; n < 15; n++) await canvas(page).press('ArrowRight');
  await expect.poll(async () => (await box()).x).toBeLessThan(0);
  await page.keyboard.press('Tab');
  await expect.poll(async () => (await box()).x).toBeGreaterThan((await canvas(page).boundingBox()).x);
  await page.keyboard.press('Enter');
  await dialog(page).getByRole('heading', { name: 'charts' }).waitFor();
});

test('the drawer lists what a skill needs in order and what needs it, and shows how it is injected', async () => {
  const { hub } = await tangledHub();
  await hub.admin.call('skillCreate', { name: 'cover', content: needing('cover', 'report', 'ghost') });
  const content = skillMd('tips', { extra: 'inject_to: [Auditor]\npriority: 0' });
  const tips = await hub.admin.call('skillCreate', { name: 'tips', content });
  const page = await kit.open(hub, `/agent/skills?skill=${await idOf(hub, 'report')}&tab=dependencies`);
  await textOf(region(page, 'It needs').locator('.words > :first-child > :first-child')).toBe(
    'house-style\naudit-rules\nforecast\ncharts\nglossary',
  );
  await link(region(page, 'It needs'), 'audit-rules').click();
  await textOf(region(page, 'Skills that need it')).toMatch(/report\s+cover\s+Through report/);
  await link(canvas(page), 'cover').click();
  await drawn(page).toContain('ghost, Not installed');
  await link(page, 'Open the full graph').click();
  await page.waitForURL(`${hub.url}/agent/dependencies?skill=${await idOf(hub, 'cover')}`);

  await page.goto(`${hub.url}/agent/skills?skill=${tips.id}&tab=details`);
  await textOf(dialog(page)).toMatch(/Injected into\s+Auditor\s+Priority \(lowest first\)\s+0/);
});

test('of a hub that hundreds need, a part is drawn, and the rest is counted and listed', async () => {
  const hub = await kit.hub();
  const needs = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`s-${n}`, ['hub']]));
  const { url } = kit.git.commit('acme/hub', skillFiles({ ...needs, hub: [] }));
  await hub.admin.call('skillInstall', { url, skills: '*' });
  const page = await kit.open(hub, '/agent/dependencies');
  await drawn(page).toContain('hub, +384 more');
  await textOf(page.locator('figcaption')).toContain('384 skills are not drawn');
  await tab(page, 'List').click();
  await textOf(group(page, 'hub')).toContain('392 more');
});

test('switching off asks first only where something depends on the skill or injects it', async () => {
  const { hub } = await tangledHub();
  const page = await kit.open(hub, '/agent/skills');
  await card(page, 'loner').getByRole('switch').click();
  await switchedOff(hub).toEqual(['loner']);

  await card(page, 'house-style').getByRole('switch').click();
  await textOf(region(page, 'Agents that lose access')).toMatch(/Auditor\s+Gets house-style \(for audit-rules\)/);
  await textOf(region(page, 'Skills left with a gap')).toMatch(
    /charts\s+Needs house-style\n[^]*report\s+Needs house-style through/,
  );
  await page.keyboard.press('Escape');
  await dialog(page).waitFor({ state: 'hidden' });
  await page.locator('[role=switch]:focus').waitFor();

  for (const name of ['audit-knowledge-injection', 'audit-rules', 'loner']) await tick(page, `Select ${name}`).check();
  await button(page, 'Switch off').click();
  const question = page.getByRole('dialog', { name: 'Switch off 2 skills?' });
  await textOf(region(question, 'Apps')).toMatch(
    /profile is in audit-knowledge-injection\s+Its profile lists audit-rules/,
  );
  await switchedOff(hub).toEqual(['loner']);
  await button(question, 'Switch off').click();
  await switchedOff(hub).toEqual(['audit-knowledge-injection', 'audit-rules', 'loner']);
});
