import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A new folder, inside the one that the test run removes when it ends. */
export const scratchFolder = (): string =>
  realpathSync(mkdtempSync(join(process.env.SKILLHUB_TEST_TMP ?? tmpdir(), 'hub-')));

export function writeFiles(root: string, files: Record<string, string | Buffer>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** A valid SKILL.md. `extra` is more lines of frontmatter. */
export function skillMd(
  name: string,
  { body = `Body of ${name}.`, description = `About ${name}.`, extra = '' } = {},
): string {
  return `---\nname: ${name}\ndescription: ${description}\n${extra && `${extra}\n`}---\n\n${body}\n`;
}
