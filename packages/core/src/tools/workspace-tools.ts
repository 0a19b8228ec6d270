import * as fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ToolArgs } from '@skillhub/contract';
import { decodeText } from '../skill/decode-text';
import { isSafePath, ROOT, tidyPath } from '../tree/paths';
import { pageOf } from './page-of';
import { ToolRefusal, type ToolOutput, type ToolScope } from './tool-scope';

const MAX_FILE_BYTES = 2 ** 20;
const MAX_ENTRIES = 200;

export function readFile({ path, offset }: ToolArgs<'read_file'>, scope: ToolScope): Promise<ToolOutput> {
  return inWorkspace(path, scope, async (file) => {
    const bytes = await fs.readFile(file);
    return pageOf(decodeText(bytes) ?? `${path} is binary (${bytes.length} bytes).`, offset);
  });
}

export function writeFile({ path, content }: ToolArgs<'write_file'>, scope: ToolScope): Promise<ToolOutput> {
  return inWorkspace(path, scope, async (file) => {
    const bytes = Buffer.from(content);
    if (bytes.length > MAX_FILE_BYTES) throw new ToolRefusal(`A file may hold at most ${MAX_FILE_BYTES} bytes.`);
    const present = (await fs.readdir(scope.workspace, { recursive: true })).map((name) => join(scope.workspace, name));
    if (present.length >= MAX_ENTRIES && !present.includes(file))
      throw new ToolRefusal(`The workspace is full: it may hold ${MAX_ENTRIES} files and folders.`);
    await fs.mkdir(dirname(file), { recursive: true });
    await fs.writeFile(file, bytes);
    return `Wrote ${bytes.length} bytes to ${path}.`;
  });
}

export function listDir({ path = ROOT }: ToolArgs<'list_dir'>, scope: ToolScope): Promise<ToolOutput> {
  return inWorkspace(path, scope, async (folder) => {
    const entries = await fs.readdir(folder, { withFileTypes: true });
    const names = entries.map((entry) => entry.name + (entry.isDirectory() ? '/' : '')).sort();
    return names.join('\n') || 'The folder is empty.';
  });
}

const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder',
  ENOTDIR: 'is a file, or lies below one',
  EEXIST: 'lies below a file',
  ENAMETOOLONG: 'is too long a name',
};

/** Only these tools write to a workspace and they make no links, so a path that looks inside is inside. */
async function inWorkspace(
  typed: string,
  { workspace }: ToolScope,
  act: (file: string) => Promise<string>,
): Promise<ToolOutput> {
  const path = tidyPath(typed);
  if (/^[/\\]./.test(typed) || (path !== ROOT && !isSafePath(path)))
    throw new ToolRefusal(`"${typed}" is not a relative path inside the workspace.`);
  await fs.mkdir(workspace, { recursive: true });
  try {
    return { text: await act(join(workspace, path)) };
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new ToolRefusal(`"${typed}" ${cause}.`) : error;
  }
}
