import { Config, Inject, Singleton } from '@midwayjs/core';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { HubError, type UpdateCheck } from '@skillhub/contract';
import { sourceKey, type Skill } from '@skillhub/core';
import { Broadcaster } from '../../platform/broadcaster';
import { Database } from '../../platform/database/database';
import type { Settings } from '../../platform/settings';
import { schedule } from '../install/schedule';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { hasUpstream, UpstreamReader, type Upstream } from './upstream-reader';

/** `place` is what was checked: a result says nothing of a skill that has since moved to another source. */
type StoredCheck = Omit<UpdateCheck, 'name'> & { place: string };

@Entity('netaclaw_update_check')
export class UpdateCheckEntity {
  @PrimaryColumn('int') skillId!: number;
  @Column('simple-json') result!: StoredCheck;
}

/** Asks the sources what they have, on demand and on a schedule, and keeps the answers. It changes no skill. */
@Singleton()
export class UpdateCheckService {
  @Inject() private database!: Database;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private reader!: UpstreamReader;
  @Inject() private broadcaster!: Broadcaster;
  @Config('hub') private settings!: Settings;
  stopSchedule = () => {};

  async check(names?: string[]): Promise<UpdateCheck[]> {
    const skills = names?.map((name) => this.updatable(name)) ?? this.loader.catalogue.skills.filter(hasUpstream);
    return this.record(await this.reader.read(skills, false));
  }

  /** The last results that still hold. A skill with none has not been checked. */
  async latest(): Promise<UpdateCheck[]> {
    const stored = await this.stored();
    return this.loader.catalogue.skills.flatMap((skill) => asOfNow(skill, stored.get(skill.id)) ?? []);
  }

  async record(found: ReadonlyMap<Skill, Upstream>): Promise<UpdateCheck[]> {
    const [stored, time] = [await this.stored(), new Date().toISOString()];
    const checks = [...found].map(([skill, upstream]) => {
      const earlier = stored.get(skill.id);
      return {
        skill,
        result: toCheck(skill, upstream, time, earlier?.place === placeOf(skill) ? earlier.lastSuccessAt : null),
      };
    });
    const rows = checks
      .map(({ skill, result }) => ({ skillId: skill.id, result }))
      .sort((a, b) => a.skillId - b.skillId);
    await this.database.insertMany(UpdateCheckEntity, rows, 'result');
    this.broadcaster.to('operator').emit('updates_changed');
    return checks.map(({ skill, result: { place, ...check } }) => ({ name: skill.name, ...check }));
  }

  updatable(name: string): Skill {
    const skill = this.loader.named(name);
    if (hasUpstream(skill)) return skill;
    throw new HubError(
      'NOT_UPDATABLE',
      `"${skill.name}" did not come from git or a site, so there is nowhere to ask.`,
      {
        hint: 'A watched folder updates by itself, and an upload is replaced by uploading again.',
      },
    );
  }

  /** What is due goes by the stored times, so restarts neither starve the schedule nor hurry it. */
  startSchedule(): void {
    const every = this.settings.updateCheckMs;
    this.stopSchedule = schedule(every, 'Checking for updates', () => this.checkDue(every));
  }

  private async checkDue(every: number): Promise<void> {
    const stored = await this.stored();
    const lastAsked = (skill: Skill) => Date.parse(stored.get(skill.id)?.checkedAt ?? '') || skill.installedAt;
    if (this.loader.catalogue.skills.some((skill) => hasUpstream(skill) && lastAsked(skill) + every <= Date.now()))
      await this.check();
  }

  private async stored(): Promise<Map<number, StoredCheck>> {
    const rows = await this.database.run((manager) => manager.find(UpdateCheckEntity));
    return new Map(rows.map((row) => [row.skillId, row.result]));
  }
}

const placeOf = ({ origin }: Skill) =>
  JSON.stringify([sourceKey(origin), origin.branch, origin.pin, origin.path, origin.exclude]);

function toCheck(skill: Skill, upstream: Upstream, checkedAt: string, earlierSuccess: string | null): StoredCheck {
  const { state } = upstream;
  const moved = state === 'gone' ? upstream.moved : undefined;
  const newer = state === 'available' ? upstream.arrival : moved;
  const error = state === 'failed' ? upstream.error : undefined;
  return {
    place: placeOf(skill),
    state,
    hasUpdate: state === 'available',
    currentHash: skill.upstreamFingerprint,
    latestHash:
      state === 'current' || state === 'pinned' ? skill.upstreamFingerprint : (newer?.revision.fingerprint ?? null),
    movedTo: moved?.origin.path ?? null,
    failure: error?.toSummary() ?? null,
    checkedAt,
    lastSuccessAt: error ? earlierSuccess : checkedAt,
  };
}

/** An update or a rollback since the check changes what its answer means. */
function asOfNow(skill: Skill, stored: StoredCheck | undefined): UpdateCheck | undefined {
  if (stored?.place !== placeOf(skill)) return undefined;
  const { place, ...check } = stored;
  const now = { name: skill.name, ...check, currentHash: skill.upstreamFingerprint };
  if (check.currentHash === now.currentHash) return now;
  return check.state === 'available' && check.latestHash === now.currentHash
    ? { ...now, state: 'current', hasUpdate: false }
    : undefined;
}
