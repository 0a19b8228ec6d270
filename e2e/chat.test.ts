import { expect, test } from 'vitest';
import { button, field, say, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

async function openChat() {
  const hub = await kit.hubWithModel();
  await hub.admin.call('agentAdd', { name: 'Scribe' });
  const page = await kit.open(hub, '/agent/chat');
  return { hub, page, thread: page.getByRole('log'), box: field(page, 'Message') };
}

test("a provider's failure is shown beside the message, and Retry answers it", async () => {
  const { page, thread } = await openChat();
  kit.model.script = () => ({ status: 401, error: 'Incorrect API key' });
  await say(page, 'Hello there');
  await textOf(thread).toMatch(/Hello there[^]*Incorrect API key/);

  kit.model.reset();
  await button(page, 'Retry').click();
  await textOf(thread).toContain('You said: Hello there');
  expect(await thread.getByRole('alert').count()).toBe(0);
  expect(kit.model.calls.at(-1)?.messages).toEqual([{ role: 'user', text: 'Hello there' }]);
});

test('a streaming reply goes on after a reload with no word lost or doubled, and can be stopped', async () => {
  const { page, thread } = await openChat();
  const reply = Array.from({ length: 5000 }, (_, n) => `word${n}`).join(' ');
  kit.model.script = () => ({ text: reply });
  await say(page, 'Answer slowly');
  await textOf(thread).toContain('word5 ');

  await page.reload();
  const first = await thread.locator('.markdown').innerText();
  await expect
    .poll(async () => (await thread.locator('.markdown').innerText()).length)
    .toBeGreaterThan(first.length + 50);
  const later = await thread.locator('.markdown').innerText();
  expect(later).toBe(reply.slice(0, later.length));

  await button(page, 'Stop').click();
  await textOf(thread).toContain('Stopped');
  await button(page, 'Send').waitFor();
});

test('Enter sends, but not while an input method is composing', async () => {
  const { page, thread, box } = await openChat();
  await box.fill('你好');
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await box.press('Shift+Enter');
  await page.keyboard.insertText('世界');
  await box.press('Enter');

  await textOf(thread).toContain('You said');
  expect(kit.model.calls.map(({ last }) => last.text)).toEqual(['你好\n世界']);
  expect(await box.inputValue()).toBe('');
});

test('unsent text outlasts a failed send and a reload', async () => {
  const { hub, page, box } = await openChat();
  await box.fill('A long thought');
  await hub.stop();
  await page.getByText('Connection lost').waitFor();
  await box.press('Enter');
  await textOf(page.getByRole('alert')).toContain('The server did not answer.');

  await hub.restart();
  await page.reload();
  expect(await box.inputValue()).toBe('A long thought');
});

test('a stored key is never shown, and is not sent to a new address', async () => {
  const hub = await kit.hub();
  const provider = {
    name: 'Ours',
    kind: 'openai',
    baseUrl: kit.model.url,
    model: 'scripted',
    apiKey: 'secret',
  } as const;
  const { id } = await hub.admin.call('providerSave', provider);
  const moved = { ...provider, id, baseUrl: `${kit.git.origin}/v1`, apiKey: undefined };
  const page = await kit.open(hub, '/settings');

  await button(page, 'Edit').click();
  expect(await field(page, 'API key').inputValue()).toBe('');
  await field(page, 'Base URL').fill(moved.baseUrl);
  await button(page, 'Test').click();
  await textOf(page.getByRole('alert')).toContain((await hub.admin.fail('providerTest', moved)).message);
  expect(kit.git.requests).toEqual([]);
});
