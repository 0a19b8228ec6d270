import { readFileSync } from 'node:fs';
import { skillMd } from '@skillhub/testkit';
import { OFFICE, REPORT, RIVALS, TRANSLATE, UNRELATED } from '@skillhub/testkit/use-stack';
import { expect, test } from 'vitest';
import { followsPlan, hubWithStackSkills, importStack } from './support/stacks';
import { button, choose, dialog, field, group, link, say, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();
const region = (page, name) => page.getByRole('region', { name, exact: true });

test('a stack is made in the editor, checked, tried, given to an agent and followed in chat', async () => {
  const hub = await hubWithStackSkills(kit);
  await hub.admin.call('agentAdd', { name: 'clerk' });
  const page = await kit.open(hub, '/agent/stacks');
  await button(page, 'New stack').click();
  await field(page, 'Name').fill('Office');
  for (const name of ['reporter', 'proofreader']) {
    await page.getByRole('combobox', { name: 'Add a skill' }).fill(name);
    await page.getByRole('option', { name }).click();
    await link(page, name).waitFor();
  }
  await button(page, 'Add a route').click();
  await page.keyboard.type(REPORT);
  await choose(page, 'Supporting skills, in order', 'proofreader');
  await page.keyboard.press('Escape');
  await field(page, 'Other ways to ask, one a line').fill('I need the sales report, weekly\n\n');
  await button(page, 'Save').click();
  await textOf(region(page, 'Recall check')).toContain(
    '3 of 3 wordings reached the right skills; the missing dependency was blocked',
  );

  await field(page, 'Try a request').fill(UNRELATED);
  await button(page, 'Try').click();
  await textOf(region(page, 'Try a request')).toContain('No route fits');
  await field(page, 'Try a request').fill(REPORT);
  await page.keyboard.press('Enter');
  await textOf(group(page, 'Plan')).toMatch(/charts[^]*reporter\s+Primary[^]*proofreader\s+Supporting/);
  await hub.admin.call('skillSetStatus', { name: 'charts', status: 0 });
  await textOf(region(page, 'Recall check')).toContain('0 of 3 wordings');
  await textOf(region(page, 'Try a request')).toMatch(/Stopped[^]*charts\s+Switched off/);
  await hub.admin.call('skillSetStatus', { name: 'charts', status: 1 });

  await link(page, 'Go to Agents').click();
  await choose(page, 'Stack', 'Office');
  await button(page, 'Save').click();
  await textOf(link(page, 'clerk Stack')).toContain('Stack');
  await button(page, 'Chat').click();
  kit.model.script = followsPlan(2);
  await say(page, REPORT);
  await textOf(page.getByRole('log')).toContain('Here it is.');
  await textOf(group(page, 'Plan')).toMatch(
    /charts[^]*\sRead\s[^]*reporter\s+Primary\s+Read\s[^]*Supporting\s+Not read/,
  );
});

test('a member picks between two routes with a click, and is told what blocks one', async () => {
  const hub = await hubWithStackSkills(kit);
  const { id: stackId } = await hub.admin.call('stackAdd', { ...OFFICE, ...RIVALS });
  await hub.admin.call('agentAdd', { name: 'clerk', stackId });
  await hub.admin.call('skillSetStatus', { name: 'translator', status: 0 });
  await hub.addUser('member');
  kit.model.script = followsPlan();
  const page = await kit.open(hub, '/agent/chat', 'member');
  await say(page, REPORT);
  await button(page, 'None of these').click();
  await textOf(page.getByRole('log')).toContain('Here it is.');
  await say(page, REPORT);
  await page.getByRole('button', { name: 'for engineers', disabled: false }).click();
  await textOf(page.getByRole('log')).toMatch(/Stopped[^]*translator\s+Switched off/);
  expect(kit.model.calls).toHaveLength(1);
  await hub.admin.call('skillSetStatus', { name: 'translator', status: 1 });
  await button(page, 'Go on').click();
  await textOf(group(page, 'Plan')).toMatch(/translator\s+Supporting\s+Read/);
});

test('a profile is exported, imported beside itself, and has a late skill confirmed', async () => {
  const hub = await hubWithStackSkills(kit);
  await hub.admin.call('stackAdd', { ...OFFICE, skills: [...OFFICE.skills, 'late'] });
  const page = await kit.open(hub, '/agent/stacks');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export skill-stack.json').click(),
  ]);
  const file = readFileSync(await download.path());

  await importStack(page, file.subarray(0, 60));
  await textOf(dialog(page)).toContain('cannot be imported');
  await page.keyboard.press('Escape');
  await importStack(page, file);
  await field(dialog(page), 'Name').fill('Copy');
  await button(page, 'Import under another name').click();
  await page.getByRole('heading', { name: 'Copy' }).waitFor();
  await textOf(page.getByRole('tabpanel')).toMatch(/late\s+Not installed/);

  const [{ id: stackId }] = await hub.admin.call('stackList');
  await hub.admin.call('agentAdd', { name: 'clerk', stackId });
  await hub.admin.call('skillCreate', { name: 'late', content: skillMd('late') });
  await button(page, 'Use this skill').click();
  await textOf(page.getByRole('tabpanel')).not.toContain('late');

  await button(page, 'Delete').click();
  await textOf(dialog(page)).toContain('will lose its routes and skills: clerk');
  await button(dialog(page), 'Delete').click();
  await page.getByRole('heading', { name: 'Office' }).waitFor();
});

test("an edit does not overwrite someone else's, and an operator can only look and try", async () => {
  const hub = await hubWithStackSkills(kit);
  const { id } = await hub.admin.call('stackAdd', OFFICE);
  const page = await kit.open(hub, `/agent/stacks?id=${id}&tab=profile`);
  await button(page, 'Remove route 1').click();
  await expect.poll(() => field(page, 'What is asked for').inputValue()).toBe(TRANSLATE);
  await hub.admin.call('stackUpdate', { id, name: 'Theirs' });
  await textOf(page.getByRole('alert')).toContain('has changed since you opened it');
  expect(await button(page, 'Save').isDisabled()).toBe(true);
  await button(page, 'Drop my changes and load it').click();
  await group(page, 'Route 2').waitFor();

  await hub.addUser('operator');
  const other = await kit.open(hub, '/agent/stacks', 'operator');
  await field(other, 'Try a request').fill(TRANSLATE);
  await button(other, 'Try').click();
  await textOf(group(other, 'Plan')).toContain('translator');
  await tab(other, 'Skills and routes').click();
  expect([await field(other, 'Name').isDisabled(), await button(other, 'Save').count()]).toEqual([true, 0]);
});
