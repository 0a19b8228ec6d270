import type { Diagnostic } from '@skillhub/contract';
import { findLicences, licenceOf, readSkills, sha256, type SkillFolder } from '@skillhub/core';
import type { JobControl } from '../install/job.service';
import type { VersionedSource } from '../install/read-source';
import type { Staging } from '../skill/blob-table';
import type { Listed, ListingStore } from './listing-store';

/** A refresh under way. It stores what is new, and reads no folder that is as it was in the last listing. */
export class ListingDraft {
  private readonly staging: Staging;
  private readonly byPath: Map<string, Listed>;

  constructor(
    blobs: ListingStore,
    readonly earlier: readonly Listed[],
  ) {
    this.staging = blobs.staging();
    this.byPath = new Map(earlier.map((listed) => [listed.origin.path, listed]));
  }

  async list(
    source: VersionedSource & { diagnostics?: Diagnostic[] },
    folders: SkillFolder[],
    job: Pick<JobControl, 'signal'> & Partial<JobControl>,
  ): Promise<Listed[]> {
    const read = new Map<string, Pick<Listed, 'revision' | 'files'>>();
    const changed = folders.filter(({ path, signature }) => this.byPath.get(path)?.signature !== signature);
    for await (const { folder, contents, revision: whole } of readSkills(source.tree, changed)) {
      job.signal.throwIfAborted();
      const { files, ...revision } = whole;
      const fileList = Buffer.from(JSON.stringify(files));
      const digest = sha256(fileList);
      await this.staging.add(contents.set(digest, fileList));
      read.set(folder.path, { revision, files: digest });
      job.progress?.('read', read.size / changed.length);
    }

    const licences = await findLicences(source.tree, folders);
    return folders.flatMap((folder) => {
      const { path, role, signature, diagnostics } = folder;
      const { revision, files } = read.get(path) ?? this.byPath.get(path) ?? {};
      if (!revision || !files) return [];
      const licence = licenceOf(revision.manifest.license, licences.get(path));
      const notices = [...diagnostics, ...(source.diagnostics ?? [])];
      return { origin: source.originOf(folder), role, notices, licence, signature, revision, files };
    });
  }

  /** Every listed skill's bytes are stored once this resolves. */
  finish(): Promise<void> {
    return this.staging.finish();
  }
}
