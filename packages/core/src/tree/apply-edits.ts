import { HubError, type FileEdit } from '@skillhub/contract';
import { entryAmong, isEntryName, isLitter, isSafePath, nameOf, pathsUsedAsFolders, tidyPath } from './paths';
import type { FileContent } from './prepare-revision';

/** The tree after the edits, in their order. It is refused unless it would be this one skill again as a plain folder. */
export function applyEdits(tree: readonly FileContent[], edits: readonly FileEdit[]): FileContent[] {
  const files = new Map(tree.map((file) => [file.path, file]));
  const existing = (typed: string) => {
    const file = files.get(typed) ?? files.get(tidyPath(typed));
    if (!file) throw new HubError('FILE_NOT_FOUND', `The skill has no file "${typed}".`, { hint: 'Check the path.' });
    return file;
  };

  for (const { path: typed, content, base64, from, executable, remove } of edits) {
    if (remove) {
      files.delete(existing(typed).path);
      continue;
    }
    const path = files.has(typed) ? typed : newPath(typed);
    const given = content === undefined ? base64 !== undefined && Buffer.from(base64, 'base64') : Buffer.from(content);
    const old = given && from === undefined ? files.get(path) : existing(from ?? typed);
    if (old && old.path !== path) {
      if (files.has(path))
        throw refused(`There is already a file "${path}".`, 'Choose another name, or remove it first.');
      files.delete(old.path);
    }
    files.set(path, {
      path,
      executable: executable ?? old?.executable ?? false,
      bytes: given || (old?.bytes ?? Buffer.alloc(0)),
    });
  }

  const [blocker] = pathsUsedAsFolders([...files.keys()]);
  if (blocker) throw refused(`"${blocker}" would be both a file and a folder.`, 'Rename one of them.');
  if (!entryAmong([...files.values()]))
    throw refused('A skill cannot be without its SKILL.md.', 'To be rid of the skill, uninstall it.');
  return [...files.values()];
}

function newPath(typed: string): string {
  const path = tidyPath(typed);
  if (/^[/\\]/.test(typed) || !isSafePath(path) || isLitter(path))
    throw refused(
      `${JSON.stringify(typed)} cannot be the path of a skill's file.`,
      'Use a relative path, such as references/notes.md.',
    );
  if (path.includes('/') && isEntryName(nameOf(path)))
    throw refused(`"${path}" would start another skill inside this one.`, 'Give the file another name.');
  return path;
}

const refused = (message: string, hint: string) => new HubError('VALIDATION', message, { hint });
