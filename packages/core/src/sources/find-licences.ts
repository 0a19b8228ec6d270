import { LIMITS, type Licence } from '@skillhub/contract';
import { decodeText } from '../skill/decode-text';
import type { SkillFolder } from '../tree/find-skill-folders';
import { foldersAbove, isLicenceName, nameOf, parentOf } from '../tree/paths';
import type { SourceTree, TreeEntry } from '../tree/source-tree';
import { identifyLicence } from './identify-licence';

/** By folder: the licence file that it holds, or else the nearest one above it. */
export async function findLicences(tree: SourceTree, folders: readonly SkillFolder[]): Promise<Map<string, Licence>> {
  const isLicence = ({ kind, path }: TreeEntry) => kind === 'file' && isLicenceName(path);
  const byFolder = new Map(
    tree.entries
      .filter((entry) => isLicence({ ...entry, path: nameOf(entry.path) }))
      .map((entry) => [parentOf(entry.path), entry]),
  );
  const found = folders.flatMap(({ path, files }) => {
    const own = files.find(isLicence);
    const file = own ?? foldersAbove(path).flatMap((above) => byFolder.get(above) ?? [])[0];
    return file ? { path, file, from: own ? ('skill' as const) : ('repository' as const) } : [];
  });

  const all = [...new Set(found.map(({ file }) => file.id))];
  const sizes = await tree.measure(all);
  const ids = all.filter((id) => (sizes.get(id) ?? 0) <= LIMITS.entryBytes);
  const names = new Map<string | undefined, string | null>();
  for await (const bytes of tree.read(ids)) names.set(ids[names.size], identifyLicence(decodeText(bytes) ?? ''));
  return new Map(
    found.map(({ path, file, from }) => [path, { name: names.get(file.id) ?? null, from, file: file.path }]),
  );
}

/** All that a pointer such as "Complete terms in LICENSE.txt" is made of. */
const POINTER_WORDS =
  /\b(?:licen[cs]e|txt|md|see|refer|please|to|in|the|this|a|for|of|is|are|has|file|complete|full|terms|text|details|included|bundled|repo|repository|root)\b/gi;

/** What the author declared wins, unless all that it says is to see a file. */
export function licenceOf(declared: string | null, file: Licence | undefined): Licence | null {
  const saysMore = /[\p{L}\p{N}]/u.test(declared?.replace(POINTER_WORDS, '') ?? '');
  if (declared && (saysMore || !file)) return { name: declared, from: 'manifest', file: null };
  return file ?? null;
}
