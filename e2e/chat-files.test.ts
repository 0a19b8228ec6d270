import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasProgram, scratchFolder } from '@skillhub/testkit';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { attach } from './support/attach';
import { photograph } from './support/photograph';
import { button, choose, dialog, field, group, link, say, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

async function openChat(tools: string[]) {
  const hub = await kit.hubWithModel();
  await hub.admin.call('agentAdd', { name: 'Analyst', tools });
  await hub.addUser('member');
  const page = await kit.open(hub, '/agent/chat', 'member');
  return { hub, page, thread: page.getByRole('log'), tray: page.getByRole('list', { name: 'Attachments' }) };
}

async function downloaded(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return [download.suggestedFilename(), readFileSync(await download.path(), 'utf8')];
}

/** As the browser does when a file is dropped or pasted. */
const hand = (page: Page, type: 'drop' | 'paste', name: string) =>
  field(page, 'Message').evaluate(
    (box, { type, name }) => {
      const data = new DataTransfer();
      data.items.add(new File([name], name));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      box.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    { type, name },
  );

test.runIf(hasProgram('bwrap'))('an attached file becomes a result that downloads in three ways', async () => {
  const { page, thread } = await openChat(['bash']);
  const command = 'sort -t, -k2 -nr sales.csv | tee "按金额 排序.csv" | tr , "\\t"';
  kit.model.script = ({ last }) =>
    last.role === 'tool'
      ? { text: 'Sorted by amount: [the table](</workspace/按金额 排序.csv>).' }
      : { tool: 'bash', args: { command } };
  await field(page, 'Message').fill('Sort these by amount');
  await attach(page, { 'sales.csv': 'north,5\nsouth,12\n' });
  await button(page, 'Send').click();
  await textOf(thread).toMatch(/Sort these by amount[^]*sales\.csv[^]*Sorted by amount/);

  const result = ['按金额 排序.csv', 'south,12\nnorth,5\n'];
  const chip = 'Download 按金额 排序.csv';
  expect(await downloaded(page, button(group(thread, 'Files made or changed'), chip))).toEqual(result);
  expect(await downloaded(page, link(thread, 'the table'))).toEqual(result);
  await thread.locator('summary').click();
  await textOf(thread.locator('pre')).toBe(`${command}\nsouth\t12\nnorth\t5`);
  await photograph(page, 'chat-result');

  await button(page, 'Files').click();
  await page.reload();
  expect(await downloaded(page, button(dialog(page), chip))).toEqual(result);
  await photograph(page, 'chat-files');
  await button(dialog(page), 'Delete sales.csv').click();
  await button(dialog(page), 'Delete').click();
  await textOf(page.getByRole('list', { name: 'Files' })).not.toContain('sales.csv');
});

test('files can be dropped, pasted and removed, outlast a reload, and are refused with a reason', async () => {
  const { page, tray, thread } = await openChat([]);
  await hand(page, 'drop', '"1" dropped.txt');
  await hand(page, 'paste', 'pasted.png');
  await attach(page, { 'mistake.txt': 'x' });
  await button(tray, 'Remove mistake.txt').click();
  await button(page, 'Files').click();
  await textOf(dialog(page).getByRole('list')).toMatch(/^_1_ dropped\.txt\n.*\npasted\.png\n.*$/);
  await page.keyboard.press('Escape');
  await dialog(page).waitFor({ state: 'hidden' });
  await page.reload();
  await textOf(page.getByRole('status')).toContain('Analyst has no tool that can read files');

  const huge = join(scratchFolder(), 'huge.zip');
  writeFileSync(huge, '');
  truncateSync(huge, 120 * 2 ** 20);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Attach files').click()]);
  await chooser.setFiles(huge);
  await textOf(page.getByRole('alert')).toBe('huge.zip is 120.0 MiB; a file may be up to 100.0 MiB.');
  await photograph(page, 'chat-attaching');

  await button(page, 'Send').click();
  await textOf(thread).toContain('You said');
  expect(kit.model.calls[0]?.last.text.match(/\w+\.\w{3}/g)).toEqual(['dropped.txt', 'pasted.png']);
  expect([await tray.count(), await page.getByRole('alert').count()]).toEqual([0, 0]);
});

test('the agent can still be changed after attaching, and the text and the file go to the new one', async () => {
  const { hub, page, thread } = await openChat([]);
  await field(page, 'Message').fill('Have a look');
  await attach(page, { 'notes.txt': 'x' });
  await hub.admin.call('agentAdd', { name: 'Reader', tools: ['read_file'] });
  await choose(page, 'Agent', 'Reader');
  await textOf(page.getByRole('main')).not.toContain('has no tool');
  await button(page, 'Send').click();
  await textOf(thread).toMatch(/You said: Have a look[^]*notes\.txt/);
  expect(kit.model.calls[0]?.tools).toEqual(['read_file']);
  await textOf(page.getByRole('heading', { level: 2 })).toBe('Reader');
});

test.runIf(hasProgram('bwrap'))('the page stays usable while a command runs, and Stop ends it', async () => {
  const { page, thread, tray } = await openChat(['bash']);
  kit.model.script = () => ({ tool: 'bash', args: { command: 'echo begun; sleep 600' } });
  await say(page, 'Take your time');
  await textOf(thread).toContain('sleep 600');
  for (let n = 0; n < 8; n++) await hand(page, 'drop', `${n}.txt`);
  await button(page, 'Files').click();
  await textOf(dialog(page)).toContain('files wait for it to end');
  await page.keyboard.press('Escape');

  await button(page, 'Stop').click();
  await textOf(thread).toMatch(/Exit code \d+[^]*Stopped/);
  await expect.poll(() => tray.locator('[aria-busy=false]').count()).toBe(8);
  expect(await group(thread, 'Files made or changed').count()).toBe(0);
});
