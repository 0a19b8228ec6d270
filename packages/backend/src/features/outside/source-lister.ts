import { Inject, Singleton } from '@midwayjs/core';
import { HubError, LIMITS } from '@skillhub/contract';
import { findSkillFolders, pickFolders, ROOT, type GitSource } from '@skillhub/core';
import { foldersBeyond } from '../install/find-dependencies';
import { GitSourceService } from '../install/git-source.service';
import type { JobControl } from '../install/job.service';
import { surveySource } from '../install/read-source';
import { groupByEntry, SiteSourceService } from '../install/site-source.service';
import type { ListingDraft } from './listing-draft';
import type { Listed } from './listing-store';
import type { Reading, SubscriptionEntity } from './outside.entities';

export type Found = Omit<Reading, 'listing' | 'skillCount'> & { skills: Listed[] };

const UNVERIFIED = 'The index is of version 0.1.0, which has no digests, so its files could not be verified.';

/** Lists what a subscribed source has now, asking it for as little as will do. */
@Singleton()
export class SourceLister {
  @Inject() private git!: GitSourceService;
  @Inject() private sites!: SiteSourceService;

  /** Gives nothing if the repository is at the commit that was last read. */
  list(row: SubscriptionEntity, draft: ListingDraft, job: JobControl): Promise<Found | undefined> {
    const { address, reading, lastSuccessAt } = row;
    return address.kind === 'git'
      ? this.fromGit(address, reading, draft, job)
      : this.fromSite(address.base, lastSuccessAt ?? 0, draft, job);
  }

  private async fromGit(address: Omit<GitSource, 'route'>, last: Reading | null, draft: ListingDraft, job: JobControl) {
    const source = await this.git.routed(address);
    if (last?.commit && (await this.git.isAt(source, { ...last, commit: last.commit }, job))) return undefined;
    return this.git.use(source, { few: last !== null, keep: false }, job, async (open): Promise<Found> => {
      const { folders, diagnostics } = await surveySource(open);
      const wanted = address.skill ? await pickFolders(open.tree, folders, [address.skill]) : folders;
      return {
        ...open.snapshot.place,
        commit: open.commit,
        skills: await draft.list(open, wanted, job),
        repositorySkills: folders.length + (await foldersBeyond(open, folders)).length,
        notes: diagnostics.map(({ message }) => message),
      };
    });
  }

  /** An entry that cannot be fetched keeps the skills that it last gave. */
  private async fromSite(base: string, lastRead: number, draft: ListingDraft, job: JobControl): Promise<Found> {
    const byEntry = groupByEntry(draft.earlier, ({ origin }) => origin.path);
    let count = 0;
    const { entries, refused } = await this.sites.read(
      base,
      job,
      ({ name, digest }) => !digest || digest !== byEntry.get(name)?.[0]?.origin.commitHash,
      async (source, name) => {
        const { folders } = await findSkillFolders(source.tree);
        assertFew((count += folders.length));
        byEntry.set(name, await draft.list(source, folders, { signal: job.signal }));
      },
    );

    const [first] = refused;
    if (first && entries.every(({ name }) => refused.has(name))) {
      const [name, { code, message, hint }] = first;
      throw new HubError(code, `No skill of the index could be fetched. ${name}: ${message}`, { hint });
    }
    const names = new Set([...entries.map(({ name }) => name), ...refused.keys()]);
    const skills = [...names].flatMap((name) =>
      (byEntry.get(name) ?? []).map(({ staleSince = lastRead, ...listed }) =>
        refused.has(name) ? { ...listed, staleSince } : listed,
      ),
    );
    assertFew(skills.length);
    const notes = [...refused].map(
      ([name, { message }]) => `${name} ${byEntry.has(name) ? 'is listed as it last was' : 'was left out'}. ${message}`,
    );
    if (entries.some(({ digest }) => !digest)) notes.unshift(UNVERIFIED);
    return { commit: null, branch: null, pin: null, scope: ROOT, skills, repositorySkills: skills.length, notes };
  }
}

/** An archive may hold skills within skills, so the index's own count does not bound them. */
function assertFew(count: number): void {
  if (count > LIMITS.sourceSkills)
    throw new HubError('TOO_LARGE', `The site has more than ${LIMITS.sourceSkills} skills, which is the limit.`);
}
