import { HubError, LIMITS, type Diagnostic, type DiscoveredSkill } from '@skillhub/contract';
import { TimeSlicer } from '../time-slicer';
import { fingerprint } from './fingerprint';
import { isEntryName, isLitter, isSafePath, isWithin, nameOf, parentOf, relativeTo, ROOT } from './paths';
import { resolveLinks, type ResolvedEntry } from './resolve-links';
import type { SourceTree, TreeEntry } from './source-tree';
import { leftOut } from './tree-diagnostics';

export interface SkillFolder {
  path: string;
  /** Identical folders elsewhere in the tree. */
  copies: string[];
  role: DiscoveredSkill['role'];
  /** The skills directly inside this one. */
  nested: string[];
  /** With paths relative to the folder. */
  files: TreeEntry[];
  /** Of the files' ids: the revision's fingerprint, where ids are SHA-256 digests. */
  signature: string;
  /** About what the folder holds beside `files`. */
  diagnostics: Diagnostic[];
}

export interface TreeSurvey {
  /** The canonical ones first. */
  folders: SkillFolder[];
  /** About what lies outside every skill. */
  diagnostics: Diagnostic[];
}

/** Every skill at or below `scope`, at any depth. A file belongs to the nearest skill above it. */
export async function findSkillFolders(tree: SourceTree, scope = ROOT): Promise<TreeSurvey> {
  const slicer = new TimeSlicer();
  const entries = (await resolveLinks(tree)).filter((entry) => isWithin(scope, entry.path) && !isLitter(entry.path));

  const folders = new Map<string, SkillFolder>();
  const linked = new Set<string>();
  for (const entry of entries) {
    if (entry.kind !== 'file' || !isEntryName(nameOf(entry.path)) || !isSafePath(entry.path)) continue;
    const path = parentOf(entry.path);
    const role = roleOf(relativeTo(scope, path));
    folders.set(path, { path, copies: [], role, nested: [], files: [], signature: '', diagnostics: [] });
    if (entry.linked) linked.add(path);
  }
  if (folders.size > LIMITS.sourceSkills) throw tooManySkills(folders.size);

  const diagnostics: Diagnostic[] = [];
  const owners = new Map<string, SkillFolder | undefined>();
  for (const entry of entries) {
    if (slicer.due) await slicer.pause();
    const parent = parentOf(entry.path);
    if (!owners.has(parent)) owners.set(parent, nearestAbove(folders, entry.path));
    const owner = owners.get(parent);
    const path = relativeTo(owner?.path ?? ROOT, entry.path);
    const code = faultOf(entry);
    if (!code) owner?.files.push({ ...entry, path });
    else if (owner) owner.diagnostics.push(leftOut(code, path));
    else if (code !== 'SUBMODULE' && code !== 'ENV_FILE')
      diagnostics.push({ ...leftOut(code, path), severity: 'warning' });
  }
  for (const folder of folders.values()) {
    if (slicer.due) await slicer.pause();
    nearestAbove(folders, folder.path)?.nested.push(folder.path);
    folder.signature = fingerprint(folder.files.map(({ path, executable, id }) => ({ path, executable, sha256: id })));
  }

  const rank = (folder: SkillFolder) =>
    ROLE_RANK[folder.role] * 2e6 + (linked.has(folder.path) ? 1e6 : 0) + folder.path.split('/').length;
  const ranked = [...folders.values()].map((folder) => ({ folder, rank: rank(folder) }));
  ranked.sort((a, b) => a.rank - b.rank || (a.folder.path < b.folder.path ? -1 : 1));
  return { folders: foldCopies(ranked.map(({ folder }) => folder)), diagnostics };
}

function nearestAbove(folders: Map<string, SkillFolder>, path: string): SkillFolder | undefined {
  while (path !== ROOT) {
    path = parentOf(path);
    const folder = folders.get(path);
    if (folder) return folder;
  }
  return undefined;
}

function faultOf(entry: ResolvedEntry) {
  if (entry.kind === 'submodule') return 'SUBMODULE';
  if (entry.kind === 'unreadable') return 'FILE_UNREADABLE';
  if (entry.kind === 'secret') return 'ENV_FILE';
  return entry.fault ?? (isSafePath(entry.path) ? undefined : 'PATH_UNSAFE');
}

function foldCopies(folders: SkillFolder[]): SkillFolder[] {
  const canonical = new Map<string, SkillFolder>();
  for (const folder of folders) {
    const first = canonical.get(folder.signature);
    if (first) first.copies.push(folder.path);
    else canonical.set(folder.signature, folder);
  }
  return [...canonical.values()];
}

const ROLE_RANK = { skill: 0, mirror: 1, example: 2 };
const EXAMPLE =
  /(?:^|\/)_{0,2}(?:examples?|fixtures?|samples?|templates?|tests?|testdata|evals?|node_modules)_{0,2}\//i;
/** Another agent's copy, such as `.claude/skills/a`. */
const MIRROR = /(?:^|\/)\.[^/]+\/(?:[^/]+\/)?skills?\//;

function roleOf(path: string): SkillFolder['role'] {
  if (EXAMPLE.test(path)) return 'example';
  return MIRROR.test(path) ? 'mirror' : 'skill';
}

const tooManySkills = (count: number) =>
  new HubError('TOO_LARGE', `The source holds ${count} skills; the limit is ${LIMITS.sourceSkills}.`, {
    hint: 'Point at one of its folders.',
  });
