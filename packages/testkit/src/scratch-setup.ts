import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest's global set-up: one folder for all that the tests write. */
export default function makeScratch() {
  const folder = mkdtempSync(join(tmpdir(), 'hub-tests-'));
  process.env.SKILLHUB_TEST_TMP = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
