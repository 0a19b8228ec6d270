import type { ToolArgs } from '@skillhub/contract';
import { WORKSPACE } from '../sandbox/layout';
import { decodeText } from '../skill/decode-text';
import { ROOT } from '../tree/paths';
import { pageOf } from './page-of';
import { readSkillPath } from './read-skill';
import { ToolRefusal, type ToolOutput, type ToolScope } from './tool-scope';

const MAX_READ_BYTES = 16 * 2 ** 20;
const MAX_LISTED = 1000;

/** The workspace is the home folder of commands. */
const asMeant = (typed: string) => typed.replaceAll('\\', '/').replace(/^~(?=\/|$)/, WORKSPACE);

export async function readFile({ path, offset }: ToolArgs<'read_file'>, scope: ToolScope): Promise<ToolOutput> {
  const ofSkill = readSkillPath(path, offset, scope);
  if (ofSkill) return ofSkill;
  const { handle, size } = await scope.workspace.open(asMeant(path));
  try {
    if (size > MAX_READ_BYTES)
      throw new ToolRefusal(
        `${path} has ${size} bytes, and read_file takes up to ${MAX_READ_BYTES}. With bash, head or grep can read part of it.`,
      );
    const text = decodeText(await handle.readFile());
    if (text === undefined) return { text: `${path} is binary, or text that is not UTF-8 or UTF-16 (${size} bytes).` };
    // Before paging, so that no secret is split between two pages.
    return { text: pageOf(scope.mask(text), offset) || 'The file is empty.' };
  } finally {
    await handle.close();
  }
}

export async function writeFile(
  { path, content }: ToolArgs<'write_file'>,
  { workspace }: ToolScope,
): Promise<ToolOutput> {
  const bytes = Buffer.from(content);
  await workspace.write(asMeant(path), bytes);
  return { text: `Wrote ${bytes.length} bytes to ${path}.` };
}

export async function listDir({ path = ROOT }: ToolArgs<'list_dir'>, scope: ToolScope): Promise<ToolOutput> {
  const ofSkill = readSkillPath(path, 0, scope);
  if (ofSkill) return ofSkill;
  const names = await scope.workspace.list(path === '/' ? ROOT : asMeant(path));
  const more = names.length > MAX_LISTED ? `\nAnd ${names.length - MAX_LISTED} more.` : '';
  return { text: scope.mask(names.slice(0, MAX_LISTED).join('\n')) + more || 'The folder is empty.' };
}
