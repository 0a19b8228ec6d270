/** Paths here are relative, use `/`, and spell the root as `.`. */
export const ROOT = '.';

export function parentOf(path: string): string {
  const slash = path.lastIndexOf('/');
  return slash < 0 ? ROOT : path.slice(0, slash);
}

/** Nearest first, and the root last. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = path; folder !== ROOT;) folders.push((folder = parentOf(folder)));
  return folders;
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const repositoryName = (url: string): string => nameOf(url).replace(/\.git$/, '');

export const childOf = (folder: string, path: string): string => (folder === ROOT ? path : `${folder}/${path}`);

export const relativeTo = (folder: string, path: string): string =>
  folder === ROOT ? path : path.slice(folder.length + 1);

export const isWithin = (folder: string, path: string): boolean =>
  folder === ROOT || path === folder || (path.startsWith(folder) && path[folder.length] === '/');

/** A path as a person or a model types it, in the form above. It may still lead up with `..`. */
export function tidyPath(typed: string): string {
  const names = typed.split(/[/\\]/).filter((name) => name !== '' && name !== '.');
  return names.join('/') || ROOT;
}

export const ENTRY_FILE = 'SKILL.md';

export const isEntryName = (name: string): boolean => name.length === 8 && name.toLowerCase() === 'skill.md';

/** Among one folder's own paths, its entry file. The exact spelling wins. */
export function entryAmong<File extends { path: string }>(files: readonly File[]): File | undefined {
  return files.find((file) => file.path === ENTRY_FILE) ?? files.find((file) => isEntryName(file.path));
}

export const isLicenceName = (name: string): boolean => /^(?:licen[cs]e|copying)(?:\.\w+)?$/i.test(name);

const LITTER = /(?:^|\/)(?:__MACOSX\/|(?:\.DS_Store|Thumbs\.db|desktop\.ini|Icon\r|\._[^/]*)$)/;

/** Files that an operating system leaves behind. */
export const isLitter = (path: string): boolean => LITTER.test(path);

const UNSAFE = /(?:^|[/\\])(?:\.{0,2}|\.git)(?:[/\\]|$)|[\p{Cc}\uFFFD]/iu;

/** False for a path that could not be written into a folder as it is. */
export const isSafePath = (path: string): boolean => path.length <= 1024 && !UNSAFE.test(path);

/** Those of the files' paths that another path needs to be a folder. */
export function pathsUsedAsFolders(paths: readonly string[]): string[] {
  const folders = new Set<string>();
  for (const path of paths)
    for (let folder = parentOf(path); folder !== ROOT && !folders.has(folder); folder = parentOf(folder))
      folders.add(folder);
  return paths.filter((path) => folders.has(path));
}
