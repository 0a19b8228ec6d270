import { skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { photograph } from './support/photograph';
import { button, field, group, link, say, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

async function crowdedHub() {
  const hub = await kit.hubWithModel();
  const skills = [
    ['pdf', 'Creates, merges and splits PDF documents. Handles <b>forms</b> too.'],
    ['pdf-ocr', 'Reads the text of a scanned PDF.'],
    ['house-style', 'How we write.'],
    ...Array.from({ length: 150 }, (_, n) => [`yard-${n}`, 'Sweeps the yard. '.repeat(20)]),
  ];
  const files = skills.map(([name, description]) => [`${name}/SKILL.md`, skillMd(name, { description })]);
  await hub.admin.call('skillInstall', {
    url: kit.git.commit('acme/crowd', Object.fromEntries(files)).url,
    skills: '*',
  });
  return { hub, ...(await hub.admin.call('agentAdd', { name: 'Clerk', skills: '*', catalogueBudget: 6000 })) };
}

test('Why leads to a sample request, and a skill can be kept in the list from there and from the editor', async () => {
  const { hub, id } = await crowdedHub();
  const skill = (await hub.admin.call('skillMetas')).find(({ name }) => name === 'pdf-ocr');
  const page = await kit.open(hub, `/agent/why?agent=${id}&skill=${skill.id}`);
  await textOf(group(page, 'Answer')).toContain('offered with requests that it matches');
  await photograph(page, 'offers-why');
  await link(page, 'Try a request').click();

  const beside = group(page, 'Added beside a request');
  await field(page, 'Try a request').fill('hello');
  await textOf(beside).toContain('Nothing is added');
  await hub.admin.call('skillSetStatus', { name: 'yard-0', status: 0 });
  await field(page, 'Try a request').fill('/yard-0');
  await textOf(beside).toContain('switched off');
  await field(page, 'Try a request').fill('make a pdf');
  await textOf(beside).toMatch(/2 skills are offered[^]*<b>forms<\/b>/);
  await button(beside, 'The exact text').click();
  await textOf(beside).toContain('&lt;b&gt;forms');
  await photograph(page, 'offers-preview');

  await page.goBack();
  await button(page, 'Always list it').click();
  await textOf(group(page, 'What the model sees')).toContain('scanned PDF');
  await link(page, 'Open the agent').click();
  await field(page, 'Search skills').fill('house');
  await button(page, 'Always list house-style').click();
  await photograph(page, 'offers-pins');
  await tab(page, 'Prompt preview').click();
  await textOf(page.getByRole('tabpanel')).toContain('2 listed, 150 left out');
  await button(page, 'Save').click();
  await expect
    .poll(async () => (await hub.admin.call('agentInfo', { id })).alwaysList)
    .toEqual(['pdf-ocr', 'house-style']);
});

test('chat shows an operator what was offered, folded, and a member nothing', async () => {
  const { hub } = await crowdedHub();
  const page = await kit.open(hub, '/agent/chat');
  kit.model.script = () => ({ text: 'Here it is.' });
  await say(page, 'make a pdf');
  await textOf(page.getByRole('main')).toMatch(/2 skills offered\s*Here it is/);
  await say(page, 'go on');
  await expect.poll(() => button(page, '2 skills offered').count()).toBe(2);
  await button(page, '2 skills offered').first().click();
  await textOf(page.getByRole('main')).toContain('Reads the text of a scanned PDF.');
  await photograph(page, 'offers-chat');

  await hub.addUser('member');
  const theirs = await kit.open(hub, '/agent/chat', 'member');
  await say(theirs, 'make a pdf');
  await textOf(theirs.getByRole('main')).toContain('Here it is.');
  expect(await button(theirs, '2 skills offered').count()).toBe(0);
});
