import type { Diagnostic, Manifest, Origin, SkillStatus } from '@skillhub/contract';
import { nameOf, repositoryName, ROOT } from '../tree/paths';

/** A skill as the library holds it, without its files. Never changed in place. */
export interface Skill {
  readonly id: number;
  /** What the hub calls it: the manifest's name, or an alias. */
  readonly name: string;
  readonly label: string | null;
  readonly status: SkillStatus;
  readonly origin: Origin;
  /** The live revision's number; the next three describe that revision. */
  readonly revision: number;
  readonly fingerprint: string;
  readonly manifest: Manifest;
  readonly diagnostics: Diagnostic[];
  /** How many serious findings in the live revision wait for an admin. With any, no agent sees the skill. */
  readonly held: number;
  /** The agent that wrote it. */
  readonly ownerAgentId: number | null;
  /** The revision that came from the source, on which the live one is based. */
  readonly upstreamRevision: number;
  readonly upstreamFingerprint: string;
  /** What the source had to say when it was last read. Never makes the live revision invalid. */
  readonly notices: Diagnostic[];
  /** Why it is in the trash, if it is. */
  readonly trashed: 'uninstalled' | 'vanished' | null;
  readonly installedAt: number;
  readonly updateTime: number;
}

/** The same for every spelling of one source. */
export function sourceKey({ source, url }: Pick<Origin, 'source' | 'url'>): string {
  if (source === 'local') return `local ${url}`;
  const bare = url?.replace(/\.git$/, '') ?? '';
  // GitHub's names do not depend on case.
  return source === 'github' ? bare.toLowerCase() : bare;
}

/** The name of the folder that a skill came from, which stands in for a name that it does not declare. */
export function folderOf({ path, url }: Origin, fallback: string): string {
  if (path !== ROOT) return nameOf(path);
  return url === null ? fallback : repositoryName(url);
}
