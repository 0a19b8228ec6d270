import { isDeepStrictEqual } from 'node:util';
import { LIMITS, type Diagnostic, type Origin } from '@skillhub/contract';
import { nameKey, type Catalogue, type Revision, type Skill } from '@skillhub/core';
import type { RevisionEntity } from './skill.entities';

/** A revision as its source gave it. Its bytes are already in the content store. */
export interface Arrival {
  revision: Revision;
  origin: Origin;
  notices: Diagnostic[];
}

/** One change to the library, built up in memory. The registry commits all of it or none. */
export class LibraryChange {
  /** By id: each skill as it will be. */
  readonly skills = new Map<number, Skill>();
  readonly revisions: RevisionEntity[] = [];
  private readonly claimed = new Map<string, number>();
  private readonly suffixes = new Map<string, number>();
  private readonly time = Date.now();

  constructor(
    readonly before: Catalogue,
    public lastSkillId: number,
    private readonly author: string,
  ) {}

  /** Who holds the name, with this change so far. */
  named(name: string): Skill | undefined {
    const key = nameKey(name);
    const id = this.claimed.get(key) ?? this.before.named(name)?.id ?? 0;
    const skill = this.skills.get(id) ?? this.before.byId.get(id);
    return skill && !skill.trashed && nameKey(skill.name) === key ? skill : undefined;
  }

  /** The name itself, or the first of `name-2`, `name-3`… that nobody holds. */
  freeName(name: string): string {
    const stem = [...name].slice(0, LIMITS.nameChars - 6).join('');
    let free = name;
    for (let suffix = this.suffixes.get(name) ?? 2; this.named(free); suffix++) {
      free = `${stem}-${suffix}`;
      this.suffixes.set(name, suffix);
    }
    return free;
  }

  add(name: string, { revision, origin, notices }: Arrival, trashed: Skill['trashed'] = null): Skill {
    const id = ++this.lastSkillId;
    this.record(
      { skillId: id, revision: 1, parent: null, cause: origin.source === 'authored' ? 'edit' : 'source', origin },
      revision,
    );
    const times = { installedAt: this.time, updateTime: this.time };
    return this.put({
      id,
      name,
      status: 1,
      origin,
      notices,
      trashed,
      ...times,
      ...live(1, revision),
      ...upstream(1, revision),
    });
  }

  /** Takes a new revision from the source. It goes live, unless `merged` joins it with local edits. */
  receive(skill: Skill, { revision, origin, notices }: Arrival, merged?: Revision): Skill {
    const number = skill.revision + 1;
    this.record(
      { skillId: skill.id, revision: number, parent: skill.upstreamRevision, cause: 'source', origin },
      revision,
    );
    const received = { ...skill, origin, notices, ...upstream(number, revision) };
    if (!merged || merged.fingerprint === revision.fingerprint) return this.goLive(received, number, revision);
    this.record({ skillId: skill.id, revision: number + 1, parent: skill.revision, cause: 'merge', origin }, merged);
    return this.goLive(received, number + 1, merged);
  }

  edit(skill: Skill, revision: Revision): Skill {
    const [number, { origin }] = [skill.revision + 1, skill];
    this.record({ skillId: skill.id, revision: number, parent: skill.revision, cause: 'edit', origin }, revision);
    // A skill written here has no other source.
    return this.goLive(
      origin.source === 'authored' ? { ...skill, ...upstream(number, revision) } : skill,
      number,
      revision,
    );
  }

  /** Does nothing if the skill is like that already. */
  patch(skill: Skill, fields: Partial<Pick<Skill, 'name' | 'status' | 'trashed' | 'origin' | 'notices'>>): Skill {
    const same = Object.entries(fields).every(([key, value]) => isDeepStrictEqual(value, skill[key as keyof Skill]));
    return same ? skill : this.put({ ...skill, ...fields, updateTime: this.time });
  }

  /** A skill follows its author's renaming, unless it has an alias or the new name is another's. */
  private goLive(skill: Skill, number: number, revision: Revision): Skill {
    const declared = revision.manifest.name;
    const follows = skill.name === skill.manifest.name && (this.named(declared) ?? skill).id === skill.id;
    return this.put({
      ...skill,
      ...live(number, revision),
      name: follows ? declared : skill.name,
      updateTime: this.time,
    });
  }

  private put(skill: Skill): Skill {
    this.skills.set(skill.id, skill);
    if (!skill.trashed) this.claimed.set(nameKey(skill.name), skill.id);
    return skill;
  }

  private record(
    row: Pick<RevisionEntity, 'skillId' | 'revision' | 'parent' | 'cause' | 'origin'>,
    { files, fingerprint }: Revision,
  ) {
    this.revisions.push({ ...row, files, fingerprint, author: this.author, createTime: this.time });
  }
}

const live = (revision: number, { fingerprint, manifest, diagnostics }: Revision) => ({
  revision,
  fingerprint,
  manifest,
  diagnostics,
});

const upstream = (number: number, { fingerprint }: Revision) => ({
  upstreamRevision: number,
  upstreamFingerprint: fingerprint,
});
