import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type UpdatePreview, type UpdateRequest, type UpdateResult } from '@skillhub/contract';
import { compareRevisions, TimeSlicer, type Skill } from '@skillhub/core';
import { ContentStore } from '../skill/content-store';
import { countSerious } from '../skill/inbox-change';
import type { LibraryChange } from '../skill/library-change';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SkillRegistryService } from '../skill/skill-registry.service';
import type { Arrival } from '../skill/step';
import { cleanOutcome, UpstreamMerger } from '../skill/upstream-merger';
import { VettingReports } from '../skill/vetting-reports';
import { UpdateCheckService } from './update-check.service';
import { isFromGit, UpstreamReader, type Upstream } from './upstream-reader';

/** Shows and takes a source's newer revisions. A skill's switch, name, label, source and assignments stay as they are. */
@Singleton()
export class UpdateService {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private registry!: SkillRegistryService;
  @Inject() private contents!: ContentStore;
  @Inject() private merger!: UpstreamMerger;
  @Inject() private reports!: VettingReports;
  @Inject() private reader!: UpstreamReader;
  @Inject() private checks!: UpdateCheckService;

  async preview(request: UpdateRequest): Promise<UpdatePreview> {
    const skill = this.checks.updatable(request.name);
    const arrival = wanted(skill, (await this.fetch([skill])).get(skill), request);
    const latestHash = arrival?.revision.fingerprint ?? skill.upstreamFingerprint;
    const live = await this.contents.revision(skill.id, skill.revision);
    if (!arrival || latestHash === skill.upstreamFingerprint)
      return { outcome: 'unchanged', latestHash, conflicts: [], comparison: compareRevisions(live, live) };

    const merged = await this.merger.merge(skill, arrival);
    if ('conflicts' in merged) {
      const comparison = compareRevisions(
        await this.contents.revision(skill.id, skill.upstreamRevision),
        arrival.revision,
      );
      return { outcome: 'conflict', latestHash, conflicts: merged.conflicts.map(({ path }) => path), comparison };
    }
    const { findings, acceptance } = await this.reports.of(merged);
    const outcome = countSerious(findings) && !acceptance ? 'held' : cleanOutcome(skill);
    return { outcome, latestHash, conflicts: [], comparison: compareRevisions(live, merged) };
  }

  async update(request: UpdateRequest, author: string) {
    const skill = this.checks.updatable(request.name);
    const arrival = wanted(skill, (await this.fetch([skill])).get(skill), request);
    const taken = await this.registry.change(author, (change) => this.take(change, skill, arrival));
    // The check just made was of its old folder.
    const now = this.loader.catalogue.byId.get(skill.id);
    if (now && now.origin.path !== skill.origin.path) await this.checks.record(new Map([[now, { state: 'current' }]]));
    return taken;
  }

  /** With no list, every skill from git. One that fails costs no other. */
  async updateAll(requests: UpdateRequest[] | undefined, author: string): Promise<UpdateResult[]> {
    const all = requests ?? this.loader.catalogue.skills.filter(isFromGit).map(({ name }) => ({ name }));
    const isUpdatable = (skill?: Skill): skill is Skill => skill !== undefined && isFromGit(skill);
    const known = new Map(all.map((request) => [request, this.loader.catalogue.named(request.name)]));
    const found = await this.fetch([...new Set(known.values())].filter(isUpdatable));
    return this.registry.change(author, async (change) => {
      const [results, slicer]: [UpdateResult[], TimeSlicer] = [[], new TimeSlicer()];
      for (const [request, named] of known) {
        if (slicer.due) await slicer.pause();
        try {
          const skill = isUpdatable(named) ? named : this.checks.updatable(request.name);
          results.push({
            name: skill.name,
            ...(await this.take(change, skill, wanted(skill, found.get(skill), request))),
          });
        } catch (error) {
          if (!(error instanceof HubError)) throw error;
          results.push({
            name: request.name,
            outcome: 'failed',
            failure: error.toSummary(),
          });
        }
      }
      return results;
    });
  }

  /** What is learnt here is a check like any other. */
  private async fetch(skills: Skill[]): Promise<Map<Skill, Upstream>> {
    const found = await this.reader.read(skills, true);
    await this.checks.record(found);
    return found;
  }

  private async take(change: LibraryChange, fetchedFor: Skill, arrival: Arrival | undefined) {
    // It may have been edited or switched during the fetch, which is fine; or removed, updated or replaced.
    const skill = change.skills.get(fetchedFor.id) ?? change.before.byId.get(fetchedFor.id);
    if (!arrival || arrival.revision.fingerprint === skill?.upstreamFingerprint) {
      if (arrival && skill?.origin === fetchedFor.origin) change.patch(skill, { origin: arrival.origin });
      // The source has taken back whatever was waiting.
      if (skill && skill.origin.pin === null) change.inbox.withdraw(skill, ['update', 'conflict']);
      return { outcome: 'unchanged' as const };
    }
    if (
      !skill ||
      skill.trashed ||
      skill.upstreamRevision !== fetchedFor.upstreamRevision ||
      skill.origin.pin !== fetchedFor.origin.pin
    )
      throw new HubError('REVISION_CONFLICT', `"${fetchedFor.name}" was changed while its update was being fetched.`, {
        hint: 'Try again.',
      });
    const { outcome, proposalId } = await this.merger.take(change, skill, arrival);
    return { outcome, proposalId };
  }
}

/** The revision to take, or nothing if there is none. Throws if the source cannot give what was asked for. */
function wanted(
  { name, origin }: Skill,
  upstream: Upstream | undefined,
  { latestHash, followMove }: UpdateRequest,
): Arrival | undefined {
  if (upstream?.state === 'failed') throw upstream.error;
  if (upstream?.state === 'gone' && !(followMove && upstream.moved)) {
    const hint = upstream.moved
      ? `It is now at "${upstream.moved.origin.path}". Set followMove to follow it.`
      : 'The installed revision keeps working.';
    throw new HubError('PATH_NOT_FOUND', `"${name}" is no longer at "${origin.path}" on the branch ${origin.branch}.`, {
      hint,
    });
  }
  const arrival =
    upstream?.state === 'available' ? upstream.arrival : upstream?.state === 'gone' ? upstream.moved : undefined;
  if (arrival && latestHash !== undefined && latestHash !== arrival.revision.fingerprint)
    throw new HubError('SOURCE_CHANGED', `The source of "${name}" has changed since you looked at it.`, {
      hint: 'Look at it again.',
    });
  return arrival;
}
