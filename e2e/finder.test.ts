import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { finderHub } from './support/finder';
import { button, card, cardNames, choose, field, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

async function openSkills() {
  const { hub } = await finderHub(kit);
  const page = await kit.open(hub, '/agent/skills');
  await card(page, 'poem').waitFor();
  return { hub, page, box: field(page, 'Search skills') };
}

test('each result says why it matched, and its text stays text', async () => {
  const { page, box } = await openSkills();
  await box.fill('vacu');
  await cardNames(page).toEqual(['postgresql']);
  await textOf(card(page, 'postgresql')).toMatch(/In the instructions\s+.*run vacuum/);
  await textOf(page.locator('mark')).toBe('vacuum');

  await box.fill('合同');
  await textOf(card(page, 'legal')).toContain('Translated from “合同”');
  await textOf(card(page, 'legal')).toContain('Reviews a contract, <img src=x> and all.');
  await textOf(page.locator('mark')).toBe('contract');
});

test('a piece of a name, an invalid skill and a skill that is added meanwhile are all found', async () => {
  const { hub, page, box } = await openSkills();
  mkdirSync(join(hub.skillsDir, 'progress'));
  writeFileSync(join(hub.skillsDir, 'progress', 'SKILL.md'), Buffer.from([0, 255, 0]));
  await textOf(card(page, 'progress')).toContain('Invalid');
  await box.fill('gres');
  await cardNames(page).toEqual(['postgresql', 'progress']);
  await textOf(page.locator('mark')).toBe('gres\ngres');

  await box.fill('okapi');
  await cardNames(page).toEqual([]);
  await hub.admin.call('skillCreate', { name: 'zoo', content: skillMd('zoo', { body: 'Feed the okapi.' }) });
  await cardNames(page).toEqual(['zoo']);
});

test('weak matches wait behind a link, unless the other filters leave nothing better', async () => {
  const { hub, page, box } = await openSkills();
  await box.fill('pdf');
  await button(page, 'Show 1 weaker match').click();
  await cardNames(page).toEqual([expect.stringMatching(/^pdf/), expect.stringMatching(/^pdf/), 'poem']);
  await button(page, 'Hide the weaker matches').click();
  await cardNames(page).toHaveLength(2);

  await hub.admin.call('skillSetStatus', { name: 'poem', status: 0 });
  await choose(page, 'On or off', 'Off');
  await cardNames(page).toEqual(['poem']);
});

test('selecting many takes the skills with the typed words before those that are only related', async () => {
  const { page, box } = await openSkills();
  await box.fill('extract text tables pdf');
  await cardNames(page).toEqual(['pdf-extract', 'pdf-reader']);
  await tick(page, 'Select pdf-reader').check();
  await button(page, 'Select the 1 with these words').click();
  await textOf(page.getByRole('toolbar')).toContain('2 selected');

  await page.goto(new URL('/agent/agents?id=new', page.url()).href);
  await page.getByText('Chosen skills', { exact: true }).click();
  await box.fill('extract text tables pdf');
  await button(page, 'Add the 1 with these words').click();
  await textOf(page.getByRole('list', { name: 'Given to this agent' }).locator('strong')).toBe('pdf-extract');
});

test('literal matches show while the server is slow or fails, and a late reply changes nothing', async () => {
  const { page, box } = await openSkills();
  const held = [];
  await page.route('**/skill/find', (route) => {
    const { query } = route.request().postDataJSON();
    return query === 'verse' ? void held.push(route) : query === 'rota' ? route.abort() : route.continue();
  });
  await box.fill('verse');
  await cardNames(page).toEqual(['poem']);
  await box.fill('vacuum');
  await cardNames(page).toEqual(['postgresql']);
  await held[0].fulfill({ response: await held[0].fetch() });
  await textOf(page.locator('mark')).toBe('vacuum');
  await cardNames(page).toEqual(['postgresql']);

  await box.fill('rota');
  await textOf(page.getByRole('alert')).toContain('Only skills with these very words');
  await cardNames(page).toEqual(['team-a', 'team-b']);
});

test('letters that an input method is still composing are not searched for', async () => {
  const { page, box } = await openSkills();
  const asked = [];
  page.on('request', (request) => request.url().endsWith('/find') && asked.push(request.postDataJSON().query));
  await box.focus();
  const input = await page.context().newCDPSession(page);
  for (const text of ['he', 'hetong'])
    await input.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await input.send('Input.insertText', { text: '合同' });
  await cardNames(page).toEqual(['legal']);
  expect(asked).toEqual(['合同']);
});
