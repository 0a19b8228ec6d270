import { Type, type Static } from '@sinclair/typebox';
import { Id, IsoTime, Name, nullable, oneOf } from './common';
import { Comparison } from './history';
import { SkillFile } from './skill';
import { VettingReport } from './vetting';
import { Widenings } from './widening';

/**
 * `install`, `update` and `change` are held for their findings: a skill, its source's revision, or a person's.
 * The last two, and a lock file's `restore`, also wait if they widen reach in a way that no admin was shown.
 * `conflict` is an update that clashes with edits. `create`, `edit` and `delete` are an agent's.
 */
export const ProposalKind = oneOf('install', 'update', 'change', 'conflict', 'restore', 'create', 'edit', 'delete');
export type ProposalKind = Static<typeof ProposalKind>;

export const ProposalState = oneOf('pending', 'approved', 'rejected', 'superseded');
export type ProposalState = Static<typeof ProposalState>;

export const Proposal = Type.Object({
  id: Id,
  skill: Type.String(),
  skillId: nullable(Id),
  kind: ProposalKind,
  state: ProposalState,
  author: Type.String(),
  agentId: nullable(Id),
  conversation: nullable(Type.Object({ id: Type.String(), userId: Id }, { description: 'Only that user can open it' })),
  seriousFindings: Type.Integer(),
  heldFor: nullable(oneOf('findings', 'reach')),
  stale: Type.Boolean({ description: 'The skill has changed since, so it cannot be approved' }),
  createTime: IsoTime,
  decidedBy: nullable(Type.String()),
});
export type Proposal = Static<typeof Proposal>;

export const FileConflict = Type.Object({
  path: Type.String(),
  cause: oneOf('lines', 'whole-file', 'too-long', 'invalid'),
  base: nullable(SkillFile),
  ours: nullable(SkillFile),
  theirs: nullable(SkillFile),
  marked: nullable(
    Type.String({ description: 'The text merged, with <<<<<<<, ======= and >>>>>>> around each clash' }),
  ),
});
export type FileConflict = Static<typeof FileConflict>;

export const ProposalDetail = Type.Composite([
  Proposal,
  Type.Object({
    comparison: Comparison,
    vetting: nullable(VettingReport),
    conflicts: Type.Array(FileConflict),
    widening: Widenings,
  }),
]);
export type ProposalDetail = Static<typeof ProposalDetail>;

/** One side whole, or the text that settles it. */
export const Resolution = Type.Object({
  path: Name,
  take: Type.Optional(oneOf('ours', 'theirs')),
  content: Type.Optional(Type.String()),
});
export type Resolution = Static<typeof Resolution>;
