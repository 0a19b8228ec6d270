import { Inject, Singleton } from '@midwayjs/core';
import {
  HubError,
  type FailureSummary,
  type UpdatePreview,
  type UpdateReach,
  type UpdateRequest,
  type UpdateResult,
  type Widening,
} from '@skillhub/contract';
import { compareRevisions, describeWidening, TimeSlicer, wideningOf, type Catalogue, type Skill } from '@skillhub/core';
import { AgentService } from '../agent/agent.service';
import { ContentStore } from '../skill/content-store';
import { countSerious } from '../skill/inbox-change';
import type { LibraryChange } from '../skill/library-change';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SkillRegistryService } from '../skill/skill-registry.service';
import type { Arrival, Step } from '../skill/step';
import { ifStepped } from '../skill/trial';
import { cleanOutcome, UpstreamMerger } from '../skill/upstream-merger';
import { VettingReports } from '../skill/vetting-reports';
import { UpdateCheckService } from './update-check.service';
import { hasUpstream, UpstreamReader, type Upstream } from './upstream-reader';

/** For how many skills of one list the agents' gains are worked out. */
const TRIALS = 200;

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
  @Inject() private agents!: AgentService;

  async preview(request: UpdateRequest): Promise<UpdatePreview> {
    const skill = this.checks.updatable(request.name);
    const arrival = wanted(skill, (await this.fetch([skill])).get(skill), request);
    const latestHash = arrival?.revision.fingerprint ?? skill.upstreamFingerprint;
    const live = await this.contents.revision(skill.id, skill.revision);
    const about = { latestHash, conflicts: [], widening: await this.foresee(skill, arrival) };
    if (!arrival || latestHash === skill.upstreamFingerprint)
      return { ...about, outcome: 'unchanged', comparison: compareRevisions(live, live) };

    const merged = await this.merger.merge(skill, arrival);
    if ('conflicts' in merged) {
      const comparison = compareRevisions(
        await this.contents.revision(skill.id, skill.upstreamRevision),
        arrival.revision,
      );
      return { ...about, outcome: 'conflict', conflicts: merged.conflicts.map(({ path }) => path), comparison };
    }
    const { findings, acceptance } = await this.reports.of(merged);
    const outcome = countSerious(findings) && !acceptance ? 'held' : cleanOutcome(skill);
    return { ...about, outcome, comparison: compareRevisions(live, merged) };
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

  /** What each update would add in reach, with one fetch for each repository. */
  async reach(requests: UpdateRequest[]): Promise<UpdateReach[]> {
    const each = await this.fetchEach(requests);
    const trials = { left: TRIALS };
    const results = await each(async (skill, arrival) => ({ widening: await this.foresee(skill, arrival, trials) }));
    return results.map((result) => ({ widening: [], ...result }));
  }

  /** With no list, every skill from git or a site. One that was not shown, and so has no `latestHash`, waits if it widens reach. */
  async updateAll(requests: UpdateRequest[] | undefined, author: string): Promise<UpdateResult[]> {
    const all: UpdateRequest[] =
      requests ?? this.loader.catalogue.skills.filter(hasUpstream).map(({ name }) => ({ name }));
    const each = await this.fetchEach(all);
    const results = await this.registry.change(author, (change) => {
      // The shown go first, so that the others are judged in the library that those leave.
      let library: Catalogue | undefined;
      return each((skill, arrival, { latestHash }) => {
        if (latestHash !== undefined) return this.take(change, skill, arrival);
        library ??= change.before.with(change.before.generation, [...change.skills.values()]);
        return this.take(change, skill, arrival, library);
      });
    });
    return results.map((result) => ('failure' in result ? { outcome: 'failed', ...result } : result));
  }

  /** Fetches, and gives a way to work on each, those with a `latestHash` first. One that fails costs no other. */
  private async fetchEach(requests: UpdateRequest[]) {
    const isUpdatable = (skill?: Skill): skill is Skill => skill !== undefined && hasUpstream(skill);
    const known = requests.map((request, at) => ({ request, at, named: this.loader.catalogue.named(request.name) }));
    const found = await this.fetch([...new Set(known.map(({ named }) => named))].filter(isUpdatable));
    known.sort((a, b) => Number(a.request.latestHash === undefined) - Number(b.request.latestHash === undefined));

    return async <Result>(
      work: (skill: Skill, arrival: Arrival | undefined, request: UpdateRequest) => Promise<Result>,
    ) => {
      const results = new Array<{ name: string } & (Result | { failure: FailureSummary })>(known.length);
      const slicer = new TimeSlicer();
      for (const { request, at, named } of known) {
        if (slicer.due) await slicer.pause();
        try {
          const skill = isUpdatable(named) ? named : this.checks.updatable(request.name);
          results[at] = { name: skill.name, ...(await work(skill, wanted(skill, found.get(skill), request), request)) };
        } catch (error) {
          if (!(error instanceof HubError)) throw error;
          results[at] = { name: request.name, failure: error.toSummary() };
        }
      }
      return results;
    };
  }

  private async foresee(skill: Skill, arrival: Arrival | undefined, trials?: { left: number }): Promise<Widening[]> {
    if (!arrival) return [];
    const { step } = await this.merger.foresee(skill, arrival);
    const { catalogue } = this.loader;
    return wideningOf(catalogue, this.agents.all, ifStepped(catalogue, skill, step), { trials });
  }

  /** What is learnt here is a check like any other. */
  private async fetch(skills: Skill[]): Promise<Map<Skill, Upstream>> {
    const found = await this.reader.read(skills, true);
    await this.checks.record(found);
    return found;
  }

  /** With `unseenIn`, no admin was shown the update, and it waits if it widens reach in that library. */
  private async take(change: LibraryChange, fetchedFor: Skill, arrival: Arrival | undefined, unseenIn?: Catalogue) {
    // It may have been edited or switched during the fetch, which is fine; or removed, updated or replaced.
    const skill = change.skills.get(fetchedFor.id) ?? change.before.byId.get(fetchedFor.id);
    const widen = (after: Skill) => (unseenIn ? wideningOf(unseenIn, this.agents.all, after) : []);
    // A move alone can widen reach, since a folder's name can answer a dependency.
    const moveWidens = skill && arrival && !skill.held && widen({ ...skill, origin: arrival.origin }).length > 0;
    if (!arrival || (arrival.revision.fingerprint === skill?.upstreamFingerprint && !moveWidens)) {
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
    let widening: Widening[] = [];
    const isUnseen = (step: Step) => (widening = widen(ifStepped(change.before, skill, step))).length > 0;
    const { outcome, proposalId } = await this.merger.take(change, skill, arrival, unseenIn && isUnseen);
    if (widening.length === 0) return { outcome, proposalId };
    const reason = `It widens what agents can reach, and no admin was shown that. ${describeWidening(widening)}`;
    return { outcome, proposalId, widening, reason };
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
    const where = origin.branch === null ? `in the index of ${origin.url}` : `on the branch ${origin.branch}`;
    throw new HubError('PATH_NOT_FOUND', `"${name}" is no longer at "${origin.path}" ${where}.`, { hint });
  }
  const arrival =
    upstream?.state === 'available' ? upstream.arrival : upstream?.state === 'gone' ? upstream.moved : undefined;
  if (arrival && latestHash !== undefined && latestHash !== arrival.revision.fingerprint)
    throw new HubError('SOURCE_CHANGED', `The source of "${name}" has changed since you looked at it.`, {
      hint: 'Look at it again.',
    });
  return arrival;
}
