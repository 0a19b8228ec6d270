import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { canInstallPublicPackages, hasProgram, OWN_REGISTRIES } from '@skillhub/testkit';
import { describe, expect, test } from 'vitest';
import { attach } from './support/attach';
import { photograph } from './support/photograph';
import { button, card, group, link, say, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

/** Sets the bundled skill up in the console, has it turn `input` into `output` in chat, and downloads that. */
async function convert(skill, [input, bytes], output) {
  const model = { SKILLHUB_MODEL_URL: kit.model.url, SKILLHUB_MODEL_NAME: 'scripted' };
  const hub = await kit.hub({ ...OWN_REGISTRIES, ...model, SKILLHUB_SKILLS_DIR: '' });
  await hub.admin.call('agentAdd', { name: 'Clerk', skills: '*', tools: ['bash'] });
  const page = await kit.open(hub, '/agent/skills');
  await link(card(page, skill), 'Needs setup').click();
  await button(page, 'Install packages').click();
  await page.getByText(/^The install (succeeded|failed)$/).waitFor({ timeout: 120_000 });
  await textOf(page.getByRole('tabpanel')).toMatch(/Ready: [^]*The install succeeded/);
  await page.keyboard.press('Escape');

  // The model knows only what the skill tells it.
  kit.model.script = ({ last }) => {
    if (last.role !== 'tool') return { tool: 'read_skill', args: { name: skill } };
    const command = /```bash\n(.+)\n```/.exec(last.text)?.[1];
    if (!command) return { text: last.text };
    return { tool: 'bash', args: { command: command.replace(/INPUT\.\w+/, input).replace(/OUTPUT\.\w+/, output) } };
  };
  await link(page, 'Chat').click();
  await attach(page, { [input]: bytes });
  await say(page, 'Please convert this');
  await textOf(page.getByRole('log')).toContain(`Wrote ${output}`);
  await photograph(page, `example-${skill}`);
  const chip = button(group(page, 'Files made or changed'), `Download ${output}`);
  const [download] = await Promise.all([page.waitForEvent('download'), chip.click()]);
  expect(download.suggestedFilename()).toBe(output);
  return { page, file: await download.path() };
}

describe.runIf(canInstallPublicPackages() && hasProgram('unzip'))('a bundled example', () => {
  test('with a Python package turns an attached CSV file into a workbook', async () => {
    const csv = '\uFEFF地区;Code;Amount;Day;Note\r\nNord;007;1.234,50;31.01.2030;=1+1\r\n';
    const { file } = await convert('csv-to-xlsx', ['销售 Q1.csv', csv], '销售 Q1.xlsx');
    const sheet = execFileSync('unzip', ['-p', file, 'xl/worksheets/sheet1.xml'], { encoding: 'utf8' });
    expect(sheet.match(/<[tvf]>[^<]+/g)?.join('')).toBe(
      '<t>地区<t>Code<t>Amount<t>Day<t>Note<t>Nord<t>007<v>1234.5<v>47514<t>=1+1',
    );
    expect(sheet).toMatch(/state="frozen"[^]*<autoFilter ref="A1:E2"/);
  });

  test('with a Node package turns attached Markdown into a page', async () => {
    const markdown =
      '# 周报\r\n\r\n| Task | Done |\r\n|---|---|\r\n| **Ship** | yes |\r\n\r\n<script>alert(1)</script>\r\n';
    const { page, file } = await convert('markdown-to-html', ['week 1.md', markdown], 'week 1.html');
    await page.goto('about:blank');
    await page.setContent(readFileSync(file, 'utf8'));
    expect(await page.title()).toBe('周报');
    expect(await page.locator('td strong').innerText()).toBe('Ship');
    expect(await page.locator('pre').innerText()).toContain('<script>alert(1)</script>');
    expect(await page.locator('script').count()).toBe(0);
  });
});
