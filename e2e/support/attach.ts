import type { Page } from 'playwright-core';
import { button } from './steps';

/** Attaches files to the next chat message, and waits until they have arrived. */
export async function attach(page: Page, files: Record<string, string | Buffer>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Attach files').click()]);
  const entries = Object.entries(files);
  await chooser.setFiles(entries.map(([name, bytes]) => ({ name, mimeType: '', buffer: Buffer.from(bytes) })));
  for (const [name] of entries) await page.locator('li[aria-busy=false]', { hasText: name }).waitFor();
}
