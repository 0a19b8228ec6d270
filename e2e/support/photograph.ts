import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

const DESKTOP = { width: 1360, height: 860 };
const PHONE = { width: 390, height: 800 };

/** The last is how the page is left. */
const VARIANTS = [
  ['phone', 'zh', 'dark'],
  ['phone', 'en', 'light'],
  ['desktop', 'zh', 'dark'],
  ['desktop', 'zh', 'light'],
  ['desktop', 'en', 'dark'],
  ['desktop', 'en', 'light'],
] as const;

/** Saves the page as it is now in each language and theme, and checks that it fits and is translated. */
export async function photograph(page: Page, scene: string) {
  await page.getByRole('status', { name: 'Loading…' }).first().waitFor({ state: 'hidden' });
  await page.mouse.move(0, 0);
  for (const [size, language, theme] of VARIANTS) {
    await page.setViewportSize(size === 'phone' ? PHONE : DESKTOP);
    await page.emulateMedia({ colorScheme: theme });
    // As when another tab changes it: the button may be behind a dialog.
    await page.evaluate((newValue) => {
      dispatchEvent(new StorageEvent('storage', { key: 'skillhub.locale', newValue, storageArea: localStorage }));
    }, language);
    await page.locator(`html.${theme}:lang(${language})`).waitFor();
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));

    const name = `${scene}.${size}.${language}.${theme}`;
    await page.screenshot({ path: fileURLToPath(new URL(`../screenshots/${name}.png`, import.meta.url)) });
    expect(await page.evaluate(overflowing), name).toEqual([]);
    expect(/\p{Script=Han}/u.test(await page.locator('body').innerText()) || language === 'en', name).toBe(true);
  }
}

/** The classes of the page's frames whose content is wider than they are. */
function overflowing(): string[] {
  const frames = [...document.querySelectorAll('html, main, [role=tabpanel], .el-dialog__body, .el-drawer__body')];
  return frames.filter((frame) => frame.scrollWidth > frame.clientWidth + 1).map((frame) => frame.className);
}
