import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { BUILDER, DRAW, EXTRACT, subscribe, typeSteps } from './support/builder';
import { button, dialog } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

/** Each line that leaves the nearest shape around it, touches another line, or had to be squeezed or stretched. */
function misplaced() {
  const lines = [...document.querySelectorAll('text')];
  const boxes = lines.map((line) => line.getBoundingClientRect());
  return lines.flatMap((line, at) => {
    const box = boxes[at];
    let group = line.parentElement;
    const shapeOf = (each) =>
      each.querySelector(':scope > :is(rect[height="30"], rect[stroke], circle[r="15"]):first-of-type');
    while (!shapeOf(group) || (shapeOf(group).tagName === 'circle' && group.querySelectorAll('text').length > 1))
      group = group.parentElement;
    const frame = shapeOf(group).getBoundingClientRect();
    const leaves =
      box.left < frame.left + 4 || box.right > frame.right - 4 || box.top < frame.top || box.bottom > frame.bottom;
    // A font's box is taller than its letters.
    const middle = (box.top + box.bottom) / 2;
    const touches = boxes.some(
      (other) =>
        other !== box &&
        other.left < box.right &&
        box.left < other.right &&
        other.top < middle &&
        middle < other.bottom,
    );
    const held = line.textLength.baseVal.value;
    line.removeAttribute('textLength');
    const isDistorted = Math.abs(line.getBBox().width - held) > 3 + held * 0.08;
    return Object.entries({ leaves, touches, isDistorted }).flatMap(([fault, is]) =>
      is ? `${fault}: ${line.textContent}` : [],
    );
  });
}

async function inspect(svg: string, name: string) {
  const page = await kit.visit(`data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`, {
    viewport: { width: 880, height: Number(/height="(\d+)"/.exec(svg)[1]) },
  });
  await page.screenshot({ path: fileURLToPath(new URL(`screenshots/card-${name}.png`, import.meta.url)) });
  expect(await page.locator('text').count()).toBeGreaterThan(8);
  expect(await page.evaluate(misplaced), name).toEqual([]);
  await page.close();
}

test("a recommendation's card is shown and downloaded in either language", async () => {
  const hub = await kit.hub();
  await subscribe(kit, hub);
  const page = await kit.open(hub, BUILDER);
  await typeSteps(page, EXTRACT, `${DRAW} (optional)`, 'Write a short summary', 'Post the report to Slack');
  await button(page, 'Card').click();
  for (const [language, label, word] of [
    ['en', 'English', 'Safety boundary'],
    ['zh', '中文', '安全边界'],
  ]) {
    await dialog(page).getByText(label).click();
    await expect
      .poll(() =>
        dialog(page)
          .getByAltText('The card')
          .evaluate((image) => image.naturalWidth),
      )
      .toBe(880);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download SVG').click()]);
    const svg = readFileSync(await download.path(), 'utf8');
    expect(svg).toContain(word);
    await inspect(svg, `recommended.${language}`);
  }
});

test('no text leaves its box, with one skill or forty and words of any length', async () => {
  const hub = await kit.hub();
  const names = Array.from(
    { length: 40 },
    (_, n) => [`skill-${n}`, `${'W'.repeat(60)}${n}`, `会议纪要整理与行动项跟踪助手（内部版）${n}`][n % 3],
  );
  const intents = [
    '把每月的 PDF 发票（含扫描件）整理成“带图表”的报告，核对金额、税率和抬头，再发给财务团队。'.repeat(3),
    `Fetch https://example.com/${'a-very-long-path/'.repeat(3)}${'m'.repeat(70)} & <b>report</b>`,
    'Plan the party 🎉👩‍👩‍👧🇨🇳 '.repeat(6),
    'Überprüfe die Änderungen, проверь отчёт',
  ];
  const routes = intents.map((intent, at) => ({
    intent,
    primary: names[at],
    supporting: names.slice(10, 10 + at * 4),
  }));
  const many = await hub.admin.call('stackAdd', {
    name: '财务与运营团队的日常工作：发票、报告、会议纪要，以及所有其他需要反复处理的事情。'.repeat(2),
    skills: names,
    routes,
  });
  const one = await hub.admin.call('stackAdd', { name: 'Solo', skills: ['skill-stack'] });
  for (const language of ['en', 'zh'])
    for (const [name, { id }] of Object.entries({ many, one }))
      await inspect((await hub.admin.call('stackCard', { id, language })).svg, `${name}.${language}`);

  await hub.addUser('operator');
  const page = await kit.open(hub, `/agent/stacks?id=${one.id}`, 'operator');
  await button(page, 'Card').click();
  await dialog(page).getByAltText('The card').waitFor();
});
