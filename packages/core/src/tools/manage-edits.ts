import type { FileEdit, ToolArgs } from '@skillhub/contract';
import { decodeText } from '../skill/decode-text';
import { ENTRY_FILE, entryAmong, isEntryName, tidyPath } from '../tree/paths';
import type { FileContent } from '../tree/prepare-revision';
import { ToolRefusal } from './tool-scope';

type Args = ToolArgs<'skill_manage'>;

/** A `skill_manage` call as the edits that the console's editor would send. */
export function editsFor(args: Args, tree: readonly FileContent[]): FileEdit[] {
  const need = (key: 'content' | 'old_string' | 'new_string' | 'file_path') => {
    const value = args[key];
    if (value === undefined) throw new ToolRefusal(`The action "${args.action}" needs "${key}".`);
    return value;
  };
  const entry = entryAmong(tree)?.path ?? ENTRY_FILE;
  const pathOf = (typed: string) => (typed === '' || isEntryName(tidyPath(typed)) ? entry : typed);

  switch (args.action) {
    case 'create':
    case 'edit':
      return [{ path: entry, content: need('content') }];
    case 'write_file':
      return [{ path: pathOf(need('file_path')), content: need('content') }];
    case 'remove_file':
      return [{ path: pathOf(need('file_path')), remove: true }];
    case 'patch': {
      const path = pathOf(args.file_path ?? '');
      return [{ path, content: patched(tree, tidyPath(path), need('old_string'), need('new_string')) }];
    }
    case 'delete':
      return [];
  }
}

function patched(tree: readonly FileContent[], path: string, old: string, replacement: string): string {
  const file = tree.find((file) => file.path === path);
  const text = file && decodeText(file.bytes);
  if (text === undefined) throw new ToolRefusal(`The skill has no text file "${path}".`);
  // The model read the instructions with LF line ends, whatever the file has.
  const asInFile = (typed: string) => (text.includes('\r\n') ? typed.replace(/\r?\n/g, '\r\n') : typed);
  const parts = old === '' ? [text] : text.split(asInFile(old));
  if (parts.length !== 2)
    throw new ToolRefusal(`old_string occurs ${parts.length - 1} times in ${path}. It must occur exactly once.`);
  const mark = file?.bytes.toString('utf8', 0, 3) === '\uFEFF' ? '\uFEFF' : '';
  return mark + parts.join(asInFile(replacement));
}
