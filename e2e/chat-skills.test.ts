import { hasProgram, skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { photograph } from './support/photograph';
import { button, choose, field, say, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

const SKILLS = {
  release: { description: 'Cut a release and write its notes.', extra: 'argument-hint: <version> [branch]' },
  'Release Train': { description: 'Plan the next three releases.', extra: 'disable-model-invocation: true' },
  周报: { description: '根据本周的工作记录生成周报。' },
  'house-style': { description: 'How we write.', extra: 'user-invocable: false' },
  handbook: { description: 'Everything about working here.', body: 'Be kind to others. '.repeat(4000) },
};

async function hubWithAgent(settings = {}) {
  const hub = await kit.hubWithModel();
  const files = Object.entries(SKILLS).map(([name, parts], n) => [`s${n}/SKILL.md`, skillMd(name, parts)]);
  await hub.admin.call('skillInstall', {
    url: kit.git.commit('acme/chat', Object.fromEntries(files)).url,
    skills: '*',
  });
  return { hub, ...(await hub.admin.call('agentAdd', { name: 'Scribe', skills: '*', ...settings })) };
}

test('a member completes a skill by keyboard and sends it, and a path stays a message', async () => {
  const { hub } = await hubWithAgent();
  await hub.addUser('member');
  const page = await kit.open(hub, '/agent/chat', 'member');
  const [box, thread, names] = [field(page, 'Message'), page.getByRole('log'), page.locator('[role=option] strong')];
  kit.model.script = () => ({ text: 'Done.' });

  await box.pressSequentially('/');
  await textOf(names).toBe('/handbook\n/release\n/Release Train\n/周报');
  await photograph(page, 'chat-slash');
  await box.pressSequentially('rel');
  await textOf(names).toBe('/release\n/Release Train');
  await box.press('ArrowDown');
  await box.press('Tab');
  expect(await box.inputValue()).toBe('/Release Train ');
  await box.fill('/rel');
  await box.press('Enter');
  await box.pressSequentially('2.0');
  await textOf(page.getByRole('status')).toContain('<version> [branch]');
  await photograph(page, 'chat-arguments');
  await box.press('Enter');
  await textOf(thread).toMatch(/^\/release 2\.0\s+Done\.\s+Skills read\s+release$/);
  expect(kit.model.calls[0]?.last.text).toContain('Body of release.\n\nARGUMENTS: 2.0');

  await box.fill('/release train soon');
  await textOf(page.getByRole('status')).toContain('Plan the next three releases.');
  await box.fill('、ＲＥＬ');
  await textOf(names).toBe('/release\n/Release Train');
  await box.fill('/release下一版');
  await textOf(page.getByRole('status')).toContain('<version> [branch]');
  await box.press('Tab');
  expect(await box.inputValue()).toBe('/release下一版');
  await box.fill('/release/notes.txt is empty');
  await box.press('Enter');
  await expect.poll(() => kit.model.calls[1]?.last.text).toBe('/release/notes.txt is empty');

  await box.fill('/周');
  await textOf(names).toBe('/周报');
  await box.press('Escape');
  await textOf(names).toBe('');
  await hub.admin.call('skillSetStatus', { name: '周报', status: 0 });
  await say(page, '/周报 本周');
  await textOf(page.getByRole('alert')).toContain('It is switched off.');
  expect(await box.inputValue()).toBe('/周报 本周');
});

test('a skill is pinned with all skills or chosen ones, and the preview shows what fits', async () => {
  const { hub, id } = await hubWithAgent();
  const page = await kit.open(hub, `/agent/agents?id=${id}`);
  const saved = () => expect.poll(async () => (await hub.admin.call('agentInfo', { id })).alwaysLoad.sort());

  await button(page, 'Always load house-style').click();
  await button(page, 'Always load handbook').click();
  await photograph(page, 'agent-pins-all');
  await tab(page, 'Prompt preview').click();
  await textOf(page.getByRole('tabpanel')).toMatch(
    /Body of house-style[^]*handbook · instructions[^]*No room[^]*1 loaded, 1 left out/,
  );
  await photograph(page, 'agent-always-loaded');
  await button(page, 'Save').click();
  await saved().toEqual(['handbook', 'house-style']);

  await tab(page, 'Set-up').click();
  await page.getByText('Chosen skills').click();
  for (const name of ['Add release', 'Add 周报', 'Always load release', 'Always load 周报'])
    await button(page, name).click();
  await photograph(page, 'agent-pins');
  await button(page, 'Remove release').click();
  await button(page, 'Save').click();
  await saved().toEqual(['handbook', 'house-style', '周报']);
});

test.runIf(hasProgram('bwrap'))('a command of several lines can be tried', async () => {
  const { hub, id } = await hubWithAgent({ tools: ['bash'] });
  const page = await kit.open(hub, `/agent/agents?id=${id}&tab=try`);
  await choose(page, 'Tool', 'bash');
  const command = page.getByRole('textbox', { name: /command$/ });
  await command.fill('cd /skills/release\nls');
  await command.press('Control+Enter');
  await textOf(page.getByRole('region', { name: 'Result' })).toContain('SKILL.md\n[Exit code: 0]');
  await photograph(page, 'agent-try-bash');
});

test('a context size is typed as providers write it, and the chat says once that it is trimmed', async () => {
  const hub = await kit.hub();
  await hub.admin.call('providerSave', { name: 'Ours', kind: 'openai', baseUrl: kit.model.url, model: 'scripted' });
  const { id: agentId } = await hub.admin.call('agentAdd', { name: 'Scribe' });
  const page = await kit.open(hub, '/settings');
  await button(page, 'Edit').click();
  await field(page, 'Context size in tokens').fill('lots');
  await button(page, 'Save').click();
  await textOf(page.getByRole('alert')).toContain('such as 32768 or 128k');
  await field(page, 'Context size in tokens').fill('0.5K');
  await photograph(page, 'provider-context');
  await button(page, 'Save').click();
  await page.getByText('500 tokens').waitFor();

  kit.model.script = () => ({ text: 'Noted.' });
  const { conversationId } = await hub.admin.call('chatCreate', { agentId });
  for (let n = 0; n < 5; n++)
    await hub.admin.call('chatSend', {
      agentId,
      conversationId,
      message: `Part ${n}. ${'And so it went on. '.repeat(18)}`,
    });
  await page.goto(`${hub.url}/agent/chat?c=${conversationId}`);
  await textOf(page.getByRole('log')).toMatch(/^Part 0[^]*no longer sent[^]*Part 4/);
  expect(await page.getByRole('note').count()).toBe(1);
  await photograph(page, 'chat-trimmed');
});
