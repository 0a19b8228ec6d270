import { CHART, PDF, skillThat } from '@skillhub/testkit/use-builder';
import { expect, test } from 'vitest';
import { architect, BUILDER, DRAW, EXTRACT, GOAL, OFFERED, region, subscribe, typeSteps } from './support/builder';
import { button, card, choose, field, link, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();
const titles = (page) =>
  expect.poll(() =>
    page.getByRole('textbox', { name: /^Step \d/ }).evaluateAll((all) => all.map(({ value }) => value)),
  );

test('a skill can be swapped or left out, and going back, away or reloading loses nothing', async () => {
  const hub = await kit.hub();
  await subscribe(kit, hub, [...OFFERED, skillThat('plotter', CHART[1], { extra: 'license: Proprietary' })]);
  const page = await kit.open(hub, BUILDER);
  await typeSteps(page, EXTRACT, DRAW, 'Tune the harpsichord');
  await textOf(page.getByRole('list', { name: 'Steps' })).toMatch(/harpsichord\s+Uncovered/);

  await button(card(page, 'chart-maker'), 'Leave out').click();
  await page.getByRole('heading', { name: '1 skill for 1 of 3 steps' }).waitFor();
  await region(page, 'Not recommended').getByRole('button').first().click();
  await textOf(card(page, 'chart-maker')).toContain('You left it out.');
  await button(card(page, 'plotter'), 'Use for step 2').click();
  await textOf(region(page, 'Required')).toMatch(/plotter[^]*Needs your decision/);

  await link(page, 'Open Discover').click();
  await page.waitForURL(/discover/);
  await page.goBack();
  await button(page, 'Back').last().click();
  await titles(page).toEqual([EXTRACT, DRAW, 'Tune the harpsichord']);
  await page.reload();
  await button(page, 'Continue').click();
  await textOf(region(page, 'Required')).toContain('plotter');

  await choose(page, 'Skill for step 2', 'chart-maker');
  await textOf(region(page, 'Required')).toMatch(/chart-maker[^]*You chose it for step 2/);
});

test('each open matter needs its own decision before anything is installed', async () => {
  const hub = await kit.hubWithModel();
  await subscribe(kit, hub);
  await hub.admin.call('skillCreate', {
    name: PDF[0],
    content: skillThat(PDF[0], 'Brews green tea.')[`${PDF[0]}/SKILL.md`],
  });
  const conflicts = [{ kind: 'instruction', skills: [PDF[0], CHART[0]], reason: 'They round differently.' }];
  const picks = [{ step: 1, skill: 's1' }];
  kit.model.script = architect([{ title: EXTRACT }, { title: DRAW }], { picks, conflicts });
  const page = await kit.open(hub, BUILDER);
  await field(page, 'Goal').fill(GOAL);
  await button(page, 'Propose steps').click();
  await button(page, 'Find skills').click();
  await textOf(region(page, 'Conflicts')).toMatch(/Judged by a model\s+The model judged: They round differently/);
  await button(page, 'Continue').click();

  await tick(page, 'I accept this').check();
  await textOf(page.getByRole('main')).toContain('1 decision left');
  expect(await button(page, 'Agree and install').isDisabled()).toBe(true);
  await page.getByRole('radio', { name: 'Keep both' }).check();
  await button(page, 'Agree and install').click();
  await textOf(page.getByRole('list', { name: 'Skills' })).toContain('Installed under this name');
  expect((await hub.admin.call('skillContent', { name: PDF[0] })).content).toContain('green tea');
});

test('a skill that changed after the preview is not installed until it has been shown again', async () => {
  const hub = await kit.hub();
  await subscribe(kit, hub);
  const page = await kit.open(hub, BUILDER);
  await typeSteps(page, DRAW);
  await button(page, 'Continue').click();
  await textOf(page.getByRole('main')).toContain('Every skill passed');
  await subscribe(kit, hub, [skillThat(...CHART, { extra: 'license: MIT', body: 'Prefer bars.' })]);
  await button(page, 'Agree and install').click();
  await textOf(page.getByRole('alert')).toContain('Nothing was installed');
  expect(await hub.admin.call('stackList')).toEqual([]);

  await button(page, 'See the new recommendation').click();
  await button(page, 'Continue').click();
  await button(page, 'Agree and install').click();
  await region(page, 'Recall check').waitFor();
  expect((await hub.admin.call('skillContent', { name: CHART[0] })).content).toContain('Prefer bars.');
});

test('slow work can be cancelled, a pasted list becomes steps, and a failing model leaves the recommendation', async () => {
  const hub = await kit.hubWithModel();
  await subscribe(kit, hub);
  kit.model.script = () => ({ status: 400, error: 'No credit.' });
  const page = await kit.open(hub, BUILDER);
  await page.route('**/builder/steps', () => {});
  await field(page, 'Goal').fill(GOAL);
  await button(page, 'Propose steps').click();
  await textOf(page.getByRole('status')).toContain('working out the steps');
  await button(page, 'Cancel').click();
  await button(page, 'Type the steps myself').click();

  await field(page, 'Step 1').evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, `${DRAW}\r\n\r\n${EXTRACT}\r\n`);
  await button(page, 'Details of step 2').click();
  await button(page, 'Move up').click();
  await titles(page).toEqual([EXTRACT, DRAW]);

  await button(page, 'Find skills').click();
  await textOf(page.getByRole('alert')).toContain('No credit.');
  await button(page, 'Continue').click();
  await textOf(region(page, 'Skills')).toMatch(/pdf-tables[^]*chart-maker/);
});
