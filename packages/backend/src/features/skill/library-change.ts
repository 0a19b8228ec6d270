import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '@skillhub/contract';
import { nameKey, sourceKey, type Catalogue, type Revision, type Skill } from '@skillhub/core';
import { DERIVED, type InboxChange } from './inbox-change';
import type { ProposalRow } from './proposal.entities';
import type { RevisionEntity } from './skill.entities';
import type { Arrival, Step } from './step';

export type { Arrival };

/** `proposalId` is there if what was sent did not go live, and waits for an admin. */
export interface Admitted {
  skill: Skill;
  proposalId?: number;
}

type Patchable = 'name' | 'status' | 'trashed' | 'origin' | 'notices' | 'held';

/**
 * One change to the library, built up in memory. The registry commits all of it or none.
 * A revision can enter only through `add` and `revise`, and both hold one that has unaccepted serious findings.
 */
export class LibraryChange {
  /** By id: each skill as it will be. */
  readonly skills = new Map<number, Skill>();
  readonly revisions: RevisionEntity[] = [];
  private readonly claimed = new Map<string, number>();
  private readonly suffixes = new Map<string, number>();

  constructor(
    readonly before: Catalogue,
    readonly inbox: InboxChange,
    public lastSkillId: number,
    readonly author: string,
    private readonly time: number,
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

  add(
    name: string,
    { revision, origin, notices }: Arrival,
    more: Partial<Pick<Skill, 'trashed' | 'ownerAgentId'>> & { author?: string } = {},
  ): Admitted {
    const { trashed = null, ownerAgentId = null, author } = more;
    const skill: Skill = {
      id: ++this.lastSkillId,
      name,
      label: revision.manifest.label,
      status: 1,
      origin,
      notices,
      trashed,
      ownerAgentId,
      installedAt: this.time,
      updateTime: this.time,
      ...this.live(1, revision),
      ...upstream(1, revision),
    };
    this.record(skill, revision, {
      cause: ownerAgentId ? 'agent' : origin.source === 'authored' ? 'edit' : 'source',
      parent: null,
      author,
    });
    return this.admitted(this.put(skill));
  }

  /**
   * Takes the step, or leaves the live revision alone and proposes it. A held skill has no revision to protect from findings.
   * `unseen` says that it widens reach in a way that no admin was shown.
   */
  revise(skill: Skill, step: Step, unseen = false): Admitted {
    const waiting = this.inbox.of(skill);
    const forebears = step.arrival ? waiting.filter(({ kind }) => DERIVED.includes(kind)) : [];
    for (const from of [skill.fingerprint, ...forebears.map((proposal) => proposal.liveFingerprint)])
      this.inbox.inherit(from, step.live);
    if (!unseen && (skill.held || !this.inbox.unaccepted(step.live)))
      return this.admitted(this.put(this.stepped(skill, step)));
    const isSame = ({ kind, liveFingerprint, baseRevision }: ProposalRow) =>
      kind === 'change' && liveFingerprint === step.live.fingerprint && baseRevision === skill.revision;
    const proposal =
      step.arrival && !step.resolved
        ? this.inbox.openForSource('update', skill, step)
        : (waiting.find(isSame) ?? this.inbox.open({ kind: 'change', skill, step }));
    return { skill, proposalId: proposal.id };
  }

  /** Does nothing if the skill is like that already. */
  patch(skill: Skill, fields: Partial<Pick<Skill, Patchable>>): Skill {
    const same = Object.entries(fields).every(([key, value]) => isDeepStrictEqual(value, skill[key as keyof Skill]));
    return same ? skill : this.put({ ...skill, ...fields, updateTime: this.time });
  }

  /** The skill, and the proposal that it waits on if it is held. */
  admitted(skill: Skill): Admitted {
    return { skill, proposalId: this.inbox.of(skill).find(({ kind }) => kind === 'install')?.id };
  }

  private stepped(before: Skill, { cause, live, arrival, restores, author }: Step): Skill {
    let skill: Skill = { ...before, ...restores?.upstream, updateTime: this.time };
    if (arrival) {
      const { revision, origin, notices } = arrival;
      skill = {
        ...skill,
        origin,
        notices,
        ownerAgentId: null,
        ...this.live(before.revision + 1, revision),
        ...upstream(before.revision + 1, revision),
      };
      this.record(skill, revision, { cause, parent: before.upstreamRevision, author });
    }
    if (live.fingerprint !== arrival?.revision.fingerprint) {
      skill = { ...skill, ...this.live(skill.revision + 1, live) };
      // A skill written here has no other source.
      if (skill.origin.source === 'authored') skill = { ...skill, ...upstream(skill.revision, live) };
      this.record(skill, live, {
        cause: arrival ? 'merge' : cause,
        parent: restores?.revision ?? before.revision,
        author,
      });
    }

    // A vendor's skill keeps its name and label through updates and rollbacks. Otherwise they follow the manifest.
    const { origin, manifest } = skill;
    const fromAfar = origin.source !== 'local' && origin.source !== 'authored';
    if ((arrival ?? restores) && fromAfar && sourceKey(origin) === sourceKey(before.origin)) return skill;
    const follows = before.name === before.manifest.name && (this.named(manifest.name) ?? skill).id === skill.id;
    const label = manifest.label === before.manifest.label ? before.label : manifest.label;
    return { ...skill, name: follows ? manifest.name : before.name, label };
  }

  private live(number: number, revision: Revision) {
    const { fingerprint, manifest, diagnostics } = revision;
    return { revision: number, fingerprint, manifest, diagnostics, held: this.inbox.unaccepted(revision) };
  }

  /** Keeps the inbox true to the skill: nothing in it is of a past revision, and a held skill is always in it. */
  private put(skill: Skill): Skill {
    const before = this.skills.get(skill.id) ?? this.before.byId.get(skill.id);
    this.skills.set(skill.id, skill);
    if (!skill.trashed) this.claimed.set(nameKey(skill.name), skill.id);
    if (skill.trashed || skill.revision !== before?.revision) this.inbox.withdraw(skill, DERIVED);
    else if (skill.held !== before.held) this.inbox.withdraw(skill, ['install']);
    if (skill.held && !skill.trashed && !this.admitted(skill).proposalId)
      this.inbox.open({ kind: 'install', skill, seriousFindings: skill.held });
    return skill;
  }

  private record(
    skill: Skill,
    { files, vetting }: Revision,
    row: Pick<RevisionEntity, 'cause' | 'parent'> & { author?: string },
  ): void {
    const { id: skillId, revision, fingerprint, origin, upstreamRevision } = skill;
    const author = row.author ?? this.author;
    this.revisions.push({
      ...row,
      skillId,
      revision,
      fingerprint,
      files,
      vetting,
      origin,
      upstreamRevision,
      author,
      createTime: this.time,
    });
  }
}

const upstream = (number: number, { fingerprint }: Revision) => ({
  upstreamRevision: number,
  upstreamFingerprint: fingerprint,
});
