import { posix } from 'node:path';
import type { Node } from 'jsonc-parser';
import type { Diagnostic } from '@skillhub/contract';
import { isWithin, tidyPath } from '../tree/paths';
import { JsonFile } from './json-file';
import { quote } from './text';

export const MANIFEST_FILE = 'references/manifest.json';

/** What `references/manifest.json` declares. */
export interface References {
  dependsOn: string[];
  injectTo: string[];
  priority: number | null;
  files: string[];
  diagnostics: Diagnostic[];
}

export function readReferences(bytes: Uint8Array | undefined, paths: readonly string[]): References {
  if (!bytes) return { dependsOn: [], injectTo: [], priority: null, files: [], diagnostics: [] };
  const json = new JsonFile(MANIFEST_FILE, bytes);
  const top = json.entries(json.root, 'The file');
  const grouped = [...json.entries(top.get('categories'), '"categories"').values()].flatMap((category) =>
    json.items(category.type === 'object' ? json.entries(category, 'A category').get('files') : undefined),
  );
  const listed = readFiles(json, [...json.items(top.get('references') ?? top.get('files')), ...grouped]);
  const present = new Set(paths.map((path) => path.normalize()));
  for (const [path, node] of listed)
    if (!present.has(path))
      json.warn(
        node.offset,
        'REFERENCE_MISSING',
        `It lists ${quote(path)}, which the skill does not have.`,
        'Add the file, or take it off the list.',
      );
  // As an object, `dependencies` holds a program's packages.
  const needs =
    top.get('depends_on') ?? (top.get('dependencies')?.type === 'object' ? undefined : top.get('dependencies'));
  return {
    dependsOn: json.names(needs, '"depends_on"') ?? [],
    injectTo: json.names(top.get('inject_to'), '"inject_to"') ?? [],
    priority: json.number(top.get('priority'), '"priority"'),
    files: [...listed.keys()],
    diagnostics: json.diagnostics,
  };
}

/** Entries that are relative to `references/`, as paths from the skill's root in NFC. */
export function readFiles(json: JsonFile, entries: readonly Node[]): Map<string, Node> {
  const files = new Map<string, Node>();
  for (const entry of entries) {
    const keys = entry.type === 'object' ? json.entries(entry, 'An entry') : undefined;
    const typed = json.string(keys?.get('file') ?? keys?.get('path') ?? entry, 'An entry of the files');
    if (!typed) continue;
    // Authors often write the folder out.
    const path = posix.join('references', tidyPath(typed).replace(/^references\//, '')).normalize();
    if (isWithin('..', path) || /^(?:[/\\~]|[A-Za-z]:[/\\]|\w+:\/\/)/.test(typed))
      json.warn(
        entry.offset,
        'REFERENCE_ESCAPES',
        `${quote(typed)} is ignored, because it leads out of the skill.`,
        'Give a path from references/.',
      );
    else if (!files.has(path)) files.set(path, entry);
  }
  return files;
}
