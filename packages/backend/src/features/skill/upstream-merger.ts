import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type UpdateOutcome } from '@skillhub/contract';
import {
  decodeText,
  entryAmong,
  firstError,
  folderOf,
  mergeTrees,
  prepareRevision,
  resolveConflicts,
  type Clashed,
  type FileContent,
  type Revision,
  type Skill,
} from '@skillhub/core';
import { ContentStore } from './content-store';
import type { Admitted, LibraryChange } from './library-change';
import { fromSource, type Arrival, type Step } from './step';

export interface Taken extends Admitted {
  outcome: Exclude<UpdateOutcome, 'unchanged'>;
  /** The paths in conflict. */
  paths: string[];
}

/** Brings a source's newer revision into a skill without losing what was edited here. */
@Singleton()
export class UpstreamMerger {
  @Inject() private contents!: ContentStore;

  /** On a conflict or a hold, the live revision stays, and a proposal waits for an admin. `isUnseen` can hold it too. */
  async take(
    change: LibraryChange,
    skill: Skill,
    arrival: Arrival,
    isUnseen?: (step: Step) => boolean,
  ): Promise<Taken> {
    const merged = await this.merge(skill, arrival);
    return 'conflicts' in merged
      ? this.propose(change, skill, arrival, merged)
      : this.takeMerged(change, skill, arrival, merged, isUnseen?.(fromSource(arrival, merged)));
  }

  propose(change: LibraryChange, skill: Skill, arrival: Arrival, { conflicts }: Clashed): Taken {
    const { id } = change.inbox.openForSource('conflict', skill, fromSource(arrival));
    return { outcome: 'conflict', skill, proposalId: id, paths: conflicts.map(({ path }) => path) };
  }

  takeMerged(change: LibraryChange, skill: Skill, arrival: Arrival, live: Revision, unseen = false): Taken {
    const admitted = change.revise(skill, fromSource(arrival, live), unseen);
    return { ...admitted, outcome: admitted.proposalId ? 'held' : cleanOutcome(skill), paths: [] };
  }

  /** What would go live, with its bytes stored; or why nothing can. Changes no skill. */
  async merge(skill: Skill, arrival: Arrival): Promise<Revision | Clashed> {
    if (cleanOutcome(skill) === 'updated') return arrival.revision;
    const { files, conflicts, sides } = await this.overlay(skill, await this.contents.load(arrival.revision.files));
    if (conflicts.length) return { files, conflicts, sides };

    const { revision, contents } = await prepareRevision(folderOf(arrival.origin, skill.name), files);
    const entry = entryAmong(files);
    if (entry && firstError(revision.diagnostics)) {
      const conflict = { path: entry.path, cause: 'invalid', marked: decodeText(entry.bytes) ?? null } as const;
      return { files: files.filter((file) => file !== entry), conflicts: [conflict], sides };
    }
    await this.contents.put(contents);
    return revision;
  }

  /** What would go live if each conflict took the source's side. It stores nothing, and `theirs` need not be stored. */
  async foresee(skill: Skill, arrival: Arrival, theirs?: FileContent[]): Promise<{ step: Step; clashes: boolean }> {
    if (cleanOutcome(skill) === 'updated') return { step: fromSource(arrival), clashes: false };
    const merged = await this.overlay(skill, theirs ?? (await this.contents.load(arrival.revision.files)));
    const sides = merged.conflicts.map(({ path }) => ({ path, take: 'theirs' as const }));
    try {
      const { revision } = await prepareRevision(folderOf(arrival.origin, skill.name), resolveConflicts(merged, sides));
      if (!firstError(revision.diagnostics)) return { step: fromSource(arrival, revision), clashes: sides.length > 0 };
    } catch (error) {
      if (!(error instanceof HubError)) throw error;
    }
    // The two make no valid skill together, which leaves the source's own.
    return { step: fromSource(arrival), clashes: true };
  }

  /** Puts another source's skill in this one's place, with its id, switch and assignments. */
  replace(change: LibraryChange, skill: Skill, arrival: Arrival): Promise<Admitted> {
    return this.leavingFolder(change, skill, change.revise(skill, fromSource(arrival)));
  }

  /** If a skill has just left its watched folder, the next scan would take that for a new one but for a record in the trash. */
  async leavingFolder(change: LibraryChange, before: Skill, admitted: Admitted): Promise<Admitted> {
    if (before.origin.source !== 'local' || admitted.skill.origin.source === 'local') return admitted;
    const { revision } = await prepareRevision(
      folderOf(before.origin, before.name),
      await this.contents.tree(before.id, before.upstreamRevision),
    );
    change.add(before.name, { revision, origin: before.origin, notices: [] }, { trashed: 'uninstalled' });
    return admitted;
  }

  private async overlay(skill: Skill, theirs: FileContent[]): Promise<Clashed> {
    const base = await this.contents.tree(skill.id, skill.upstreamRevision);
    const ours = await this.contents.tree(skill.id, skill.revision);
    return { ...mergeTrees(base, ours, theirs), sides: { base, ours, theirs } };
  }
}

export const cleanOutcome = (skill: Skill) => (skill.fingerprint === skill.upstreamFingerprint ? 'updated' : 'merged');
