import type { Diagnostic, Manifest, SkillFile, Vetting } from '@skillhub/contract';
import { parseSkill, SIDE_FILES, type ParsedSkill } from '../skill/parse-skill';
import { vet } from '../vetting/vet-thread';
import { fingerprint, sha256 } from './fingerprint';
import { ENTRY_FILE, entryAmong } from './paths';
import { lfsPointer, overLimits } from './tree-diagnostics';

export interface FileContent {
  path: string;
  executable: boolean;
  bytes: Buffer;
}

/** A file tree that has been hashed, parsed and vetted. Only such a thing can become a skill's revision. */
export interface Revision {
  files: SkillFile[];
  fingerprint: string;
  manifest: Manifest;
  diagnostics: Diagnostic[];
  vetting: Vetting;
}

export interface Prepared {
  revision: Revision;
  /** The bytes, by SHA-256. Apart from the revision, so that they can be stored and let go early. */
  contents: Map<string, Buffer>;
}

const LFS_HEADER = Buffer.from('version https://git-lfs.github.com/spec/');

/** The one way in: git, the watched folders, the editor and merges all pass through here. */
export async function prepareRevision(folderName: string, tree: readonly FileContent[]): Promise<Prepared> {
  const contents = new Map<string, Buffer>();
  const pointers: Diagnostic[] = [];
  const files = tree.map(({ path, executable, bytes }): SkillFile => {
    const digest = sha256(bytes);
    contents.set(digest, bytes);
    if (bytes.length < 1024 && bytes.subarray(0, LFS_HEADER.length).equals(LFS_HEADER)) pointers.push(lfsPointer(path));
    return { path, size: bytes.length, executable, sha256: digest };
  });
  files.sort((a, b) => (a.path < b.path ? -1 : 1));

  const { manifest, diagnostics } = parseTree(folderName, tree);
  return {
    revision: {
      files,
      fingerprint: fingerprint(files),
      manifest,
      diagnostics: [...overLimits(files), ...diagnostics, ...pointers],
      vetting: await vet(tree, manifest),
    },
    contents,
  };
}

export function parseTree(folder: string, tree: readonly FileContent[]): ParsedSkill {
  const entry = entryAmong(tree);
  const sideFiles = tree.filter((file) => SIDE_FILES.includes(file.path));
  return parseSkill({
    entry: entry?.bytes ?? new Uint8Array(),
    entryPath: entry?.path ?? ENTRY_FILE,
    folder,
    paths: tree.map((file) => file.path),
    sideFiles: new Map(sideFiles.map((file) => [file.path, file.bytes])),
  });
}

export const firstError = (diagnostics: readonly Diagnostic[]): Diagnostic | undefined =>
  diagnostics.find((diagnostic) => diagnostic.severity === 'error');

/** One line with the place, the cause and the fix. */
export function describeDiagnostic({ message, fix, file, line }: Diagnostic): string {
  return `${line ? `${file ?? ENTRY_FILE}, line ${line}: ` : ''}${message}${fix ? ` ${fix}` : ''}`;
}
