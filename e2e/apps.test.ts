import { expect, test } from 'vitest';
import { liveText } from './support/changes';
import { button, dialog, field, link, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();
const [PROFILE, FILE] = ['expenses-knowledge-injection', 'references/injection_profile.json'];

const cell = (page, skill, agent) => tick(page, `Inject ${skill} into ${agent}`);
const order = (page) => expect.poll(() => page.locator('tbody .name').allInnerTexts());

async function exampleHub() {
  const hub = await kit.hub({ SKILLHUB_SKILLS_DIR: '' });
  for (const name of ['expense-checker', 'expense-advisor'])
    await hub.admin.call('agentAdd', { name, app: 'expenses' });
  return hub;
}

async function save(page, revision) {
  await button(page, 'Save').click();
  await page.getByText(`Saved as revision ${revision} of`).waitFor();
}

test("editing the matrix changes the agent's prompt", async () => {
  const hub = await kit.hub({ SKILLHUB_SKILLS_DIR: '' });
  const page = await kit.open(hub, '/agent/apps');
  await button(page, 'Create 2 agents').click();
  await link(page, 'expense-checker').waitFor();
  await textOf(page.locator('tbody tr').first()).toMatch(
    /expense-policy[^]*Needed by expense-answers[^]*by expense-checks/,
  );
  expect((await hub.admin.call('skillMetas')).find(({ name }) => name === PROFILE).diagnostics).toEqual([]);

  const preview = await kit.open(hub, await link(page, 'expense-advisor').getAttribute('href'));
  const prompt = () => textOf(preview.locator('pre'));
  await prompt().toMatch(/<Expense_Knowledge>[^]*<Policy>[^]*Up to 160 a night[^]*# How to answer/);
  await prompt().not.toContain('# Checklist');

  await cell(page, 'expense-checks', 'expense-advisor').check();
  await save(page, 2);
  await prompt().toMatch(/# Checklist[^]*# The report[^]*# How to answer/);

  await button(page, 'Move expense-answers up').click();
  await order(page).toEqual(['expense-policy', 'expense-answers', 'expense-checks']);
  await button(page, 'Priority, files and tag of expense-checks').click();
  await page.getByRole('combobox', { name: 'Files to inject' }).fill('report');
  await page.getByRole('option', { name: 'references/report.md' }).click();
  await dialog(page).getByRole('heading').click();
  await field(dialog(page), 'Tag').fill('two words');
  await button(page, 'Apply').click();
  await textOf(dialog(page)).toContain('cannot be a tag');
  await field(dialog(page), 'Tag').fill('Checks');
  await button(page, 'Apply').click();
  await save(page, 3);
  await prompt().toMatch(/# How to answer[^]*<Checks>\n<skill_file [^>]*>\n# The report/);

  await page.getByRole('combobox', { name: 'Add a skill' }).fill('greet');
  await page.getByRole('option', { name: 'greeting' }).click();
  await expect
    .poll(() => cell(page, 'greeting', 'expense-advisor').evaluate((box) => box.matches(':focus')))
    .toBe(true);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Space');
  await button(page, 'Take expense-answers out of the profile').click();
  await save(page, 4);
  await prompt().toMatch(/# The report[^]*# Greeting/);
  await prompt().not.toContain('# How to answer');
  expect(await liveText(hub, PROFILE, FILE)).toContain('// A lower priority goes first.');
});

test("a second admin's save shows at once, and unsaved work is neither lost nor saved over it unseen", async () => {
  const hub = await exampleHub();
  const [mine, theirs] = [await kit.open(hub, '/agent/apps'), await kit.open(hub, '/agent/apps')];
  await cell(mine, 'expense-answers', 'expense-checker').check();
  await cell(theirs, 'expense-checks', 'expense-advisor').check();
  await save(theirs, 2);
  await textOf(mine.getByRole('alert')).toContain('Someone changed this profile');
  expect(await button(mine, 'Save').isDisabled()).toBe(true);

  await link(mine, 'Chat').click();
  await button(dialog(mine), 'Cancel').click();
  await button(mine, 'Keep my changes').click();
  await save(mine, 3);
  await expect.poll(() => theirs.locator('tbody input:checked').count()).toBe(4);

  await cell(mine, 'expense-answers', 'expense-checker').uncheck();
  await cell(mine, 'expense-answers', 'expense-checker').check();
  await expect.poll(() => button(mine, 'Save').isDisabled()).toBe(true);
});

test('an operator sees the matrix and has nothing to change it with', async () => {
  const hub = await exampleHub();
  await hub.addUser('operator');
  const page = await kit.open(hub, '/agent/apps', 'operator');
  await order(page).toEqual(['expense-policy', 'expense-checks', 'expense-answers']);
  expect(await page.locator('main button, tbody input:enabled').count()).toBe(0);
});

test('an unreadable profile is shown with its line, and leads to the editor', async () => {
  const hub = await exampleHub();
  const page = await kit.open(hub, '/agent/apps');
  await hub.admin.call('skillSave', { name: PROFILE, edits: [{ path: FILE, content: '{\n"skills": oops }' }] });
  await textOf(page.locator('main')).toMatch(/The profile cannot be read[^]*injection_profile.json, line 2/);
  await link(page, 'Open it in the editor').click();
  await textOf(field(page.locator('.code'), FILE)).toContain('oops');
});
