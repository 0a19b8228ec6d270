import { Inject, Singleton } from '@midwayjs/core';
import { firstError, folderOf, mergeTrees, prepareRevision, type Skill } from '@skillhub/core';
import { ContentStore } from './content-store';
import type { Arrival, LibraryChange } from './library-change';

export type Taken = { outcome: 'updated' | 'merged'; skill: Skill } | { outcome: 'conflict'; paths: string[] };

/** Brings a source's newer revision into a skill without losing what was edited here. */
@Singleton()
export class UpstreamMerger {
  @Inject() private contents!: ContentStore;

  /** Puts another source's skill in this one's place, with its id, switch and assignments. */
  async replace(change: LibraryChange, skill: Skill, arrival: Arrival): Promise<Skill> {
    const replaced = change.receive(skill, arrival);
    if (skill.origin.source !== 'local') return replaced;
    // Its folder is still there, and without a record in the trash the next scan would take it for a new skill.
    const { revision } = prepareRevision(
      folderOf(skill.origin, skill.name),
      await this.contents.tree(skill.id, skill.upstreamRevision),
    );
    change.add(skill.name, { revision, origin: skill.origin, notices: [] }, 'uninstalled');
    return replaced;
  }

  /** On a conflict, the skill is left as it was. */
  async take(change: LibraryChange, skill: Skill, arrival: Arrival): Promise<Taken> {
    if (skill.fingerprint === skill.upstreamFingerprint)
      return { outcome: 'updated', skill: change.receive(skill, arrival) };

    const { files, conflicts } = mergeTrees(
      await this.contents.tree(skill.id, skill.upstreamRevision),
      await this.contents.tree(skill.id, skill.revision),
      await this.contents.load(arrival.revision.files),
    );
    if (conflicts.length) return { outcome: 'conflict', paths: conflicts };
    const merged = prepareRevision(folderOf(arrival.origin, skill.name), files);
    const error = firstError(merged.revision.diagnostics);
    if (error) return { outcome: 'conflict', paths: [error.file ?? arrival.origin.path] };
    await this.contents.put(merged.contents);
    return { outcome: 'merged', skill: change.receive(skill, arrival, merged.revision) };
  }
}
