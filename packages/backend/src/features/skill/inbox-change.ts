import type { Finding, ProposalKind, ProposalState } from '@skillhub/contract';
import { addToGroup, type Revision, type Skill } from '@skillhub/core';
import type { AuditEntry } from '../../platform/audit-log';
import type { ProposalEntity, ProposalRow, Review, VerdictEntity } from './proposal.entities';
import type { Step } from './step';

/** These follow from the skill and its source, and can be raised again. The other kinds hold someone's work. */
export const DERIVED: readonly ProposalKind[] = ['install', 'update', 'conflict'];

export const countSerious = (findings: readonly Finding[] = []): number =>
  findings.filter(({ severity }) => severity === 'serious').length;

export interface Opening extends Partial<Pick<ProposalEntity, 'agentId' | 'conversation' | 'seriousFindings'>> {
  kind: ProposalKind;
  /** The skill, or the name of one to be made. */
  skill: Skill | string;
  step?: Step;
}

/** The part of a library change that concerns proposals and verdicts. */
export class InboxChange {
  readonly opened: ProposalEntity[] = [];
  readonly closed = new Map<number, ProposalState>();
  readonly recounted = new Map<number, number>();
  readonly judged = new Map<string, VerdictEntity>();
  readonly audit: AuditEntry[] = [];
  private readonly bySkill = new Map<number | null, ProposalRow[]>();
  private readonly verdicts: Map<string, VerdictEntity>;

  /** `known` are the pending proposals, and the sources' revisions that were rejected. */
  constructor(
    known: ProposalRow[],
    verdicts: VerdictEntity[],
    public lastId: number,
    private readonly author: string,
    private readonly time: number,
  ) {
    for (const proposal of known) addToGroup(this.bySkill, proposal.skillId, proposal);
    this.verdicts = new Map(verdicts.map((verdict) => [verdict.fingerprint, verdict]));
  }

  /** How many serious findings, by the rules or a model, no admin has accepted for these very bytes. */
  unaccepted({ fingerprint, vetting }: Pick<Revision, 'fingerprint' | 'vetting'>): number {
    const verdict = this.verdicts.get(fingerprint);
    return verdict?.acceptance ? 0 : countSerious(vetting.findings) + countSerious(verdict?.review?.findings);
  }

  accept(name: string, fingerprint: string): void {
    this.judge(fingerprint, { acceptance: { by: this.author, time: this.time } });
    this.audit.push({ action: 'skill.accept', subject: name, detail: fingerprint });
  }

  /**
   * The rules run again on every revision, and a model does not. So its unaccepted findings pass to whatever grows from
   * the reviewed bytes and still has the file, or any small change would lift the hold.
   */
  inherit(from: string, { fingerprint, files }: Revision): void {
    const { acceptance, review } = this.verdicts.get(from) ?? {};
    const findings = review?.findings.filter(({ file }) => files.some(({ path }) => path === file)) ?? [];
    if (review && !acceptance && countSerious(findings) && !this.verdicts.has(fingerprint))
      this.judge(fingerprint, { review: { ...review, findings } });
  }

  /** After a review, so that no proposal of those bytes looks clean. */
  recount(revision: Pick<Revision, 'fingerprint' | 'vetting'>): void {
    for (const { id, liveFingerprint } of this.pending)
      if (liveFingerprint === revision.fingerprint) this.recounted.set(id, this.unaccepted(revision));
  }

  /** Findings only add up. A serious one that is new needs a new acceptance. */
  addReview(name: string, fingerprint: string, review: Review): void {
    const earlier = this.verdicts.get(fingerprint)?.review?.findings ?? [];
    const keyOf = ({ category, severity, file, line }: Finding) => [category, severity, file, line].join();
    const fresh = review.findings.filter((finding) => !earlier.some((old) => keyOf(old) === keyOf(finding)));
    this.judge(fingerprint, {
      review: { ...review, findings: [...earlier, ...fresh] },
      ...(countSerious(fresh) > 0 && { acceptance: null }),
    });
    this.audit.push({ action: 'skill.review', subject: name, detail: `${review.model}: ${fresh.length} new findings` });
  }

  /** With no skill, the proposals to make one. */
  of(skill: Skill | null, state: ProposalState = 'pending'): ProposalRow[] {
    return (this.bySkill.get(skill?.id ?? null) ?? []).filter((proposal) => proposal.state === state);
  }

  get pending(): ProposalRow[] {
    return [...this.bySkill.values()].flat().filter(({ state }) => state === 'pending');
  }

  open({ kind, skill, step, agentId = null, conversation = null, seriousFindings }: Opening): ProposalRow {
    const about = typeof skill === 'string' ? { id: null, name: skill, revision: 0, fingerprint: '' } : skill;
    const proposal: ProposalEntity = {
      id: ++this.lastId,
      kind,
      state: 'pending',
      skillId: about.id,
      name: about.name,
      baseRevision: about.revision,
      fingerprint: step?.arrival?.revision.fingerprint ?? '',
      liveFingerprint: step?.live.fingerprint ?? (kind === 'install' ? about.fingerprint : ''),
      seriousFindings: seriousFindings ?? (step ? this.unaccepted(step.live) : 0),
      step: step ?? null,
      author: this.author,
      agentId,
      conversation,
      decidedBy: null,
      createTime: this.time,
      updateTime: this.time,
    };
    this.opened.push(proposal);
    addToGroup(this.bySkill, proposal.skillId, proposal);
    this.note('open', proposal);
    return proposal;
  }

  /** A source's revision waits at most once for a skill. One that a watched folder offers again stays rejected. */
  openForSource(kind: 'update' | 'conflict', skill: Skill, step: Step): ProposalRow {
    const candidates = [
      ...this.of(skill),
      ...(step.arrival?.origin.source === 'local' ? this.of(skill, 'rejected') : []),
    ];
    const same = candidates.find(
      (other) =>
        other.kind === kind &&
        other.fingerprint === step.arrival?.revision.fingerprint &&
        other.baseRevision === skill.revision,
    );
    if (same) return same;
    this.withdraw(skill, ['update', 'conflict']);
    return this.open({ kind, skill, step });
  }

  withdraw(skill: Skill, kinds: readonly ProposalKind[]): void {
    for (const proposal of this.of(skill)) if (kinds.includes(proposal.kind)) this.close(proposal, 'superseded');
  }

  close({ id, skillId }: ProposalRow, state: Exclude<ProposalState, 'pending'>): void {
    const proposal = this.bySkill.get(skillId)?.find((known) => known.id === id);
    if (!proposal) return;
    proposal.state = state;
    this.closed.set(id, state);
    this.note({ approved: 'approve', rejected: 'reject', superseded: 'supersede' }[state], proposal);
  }

  private judge(fingerprint: string, fields: Partial<VerdictEntity>): void {
    const verdict = { fingerprint, acceptance: null, review: null, ...this.verdicts.get(fingerprint), ...fields };
    this.verdicts.set(fingerprint, verdict);
    this.judged.set(fingerprint, verdict);
  }

  private note(verb: string, { id, kind, name }: ProposalRow): void {
    this.audit.push({ action: `proposal.${verb}`, subject: name, detail: `#${id} ${kind}` });
  }
}
