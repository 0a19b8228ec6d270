import { Type, type Static } from '@sinclair/typebox';
import { Id, IsoTime, Name, nullable, oneOf, Strings } from './common';
import { Comparison } from './history';
import { FailureSummary } from './install';
import { Widenings } from './widening';

export const UpdateCheck = Type.Object({
  name: Type.String(),
  state: oneOf('current', 'available', 'pinned', 'gone', 'failed'),
  hasUpdate: Type.Boolean(),
  currentHash: Type.String({ description: 'The fingerprint last taken from the source' }),
  latestHash: nullable(Type.String({ description: 'The fingerprint that the source has' })),
  movedTo: nullable(Type.String({ description: 'For one that is gone: where it is now in the same repository' })),
  failure: nullable(FailureSummary),
  checkedAt: IsoTime,
  lastSuccessAt: nullable(IsoTime),
});
export type UpdateCheck = Static<typeof UpdateCheck>;

export const UpdateRequest = Type.Object({
  name: Name,
  latestHash: Type.Optional(Type.String({ description: 'As it was shown: take that or fail' })),
  followMove: Type.Optional(Type.Boolean()),
});
export type UpdateRequest = Static<typeof UpdateRequest>;

export const UpdateOutcome = oneOf('updated', 'merged', 'unchanged', 'held', 'conflict');
export type UpdateOutcome = Static<typeof UpdateOutcome>;

export const UpdatePreview = Type.Object({
  outcome: UpdateOutcome,
  latestHash: Type.String(),
  conflicts: Strings,
  widening: Widenings,
  /** From the live revision to what would go live; with conflicts, what changed at the source. */
  comparison: Comparison,
});
export type UpdatePreview = Static<typeof UpdatePreview>;

export const UpdateReach = Type.Object({
  name: Type.String(),
  widening: Widenings,
  failure: Type.Optional(FailureSummary),
});
export type UpdateReach = Static<typeof UpdateReach>;

export const UpdateResult = Type.Object({
  name: Type.String(),
  outcome: Type.Union([UpdateOutcome, Type.Literal('failed')]),
  proposalId: Type.Optional(Id),
  reason: Type.Optional(Type.String({ description: 'Why, if it is held for widening reach' })),
  widening: Type.Optional(Widenings),
  failure: Type.Optional(FailureSummary),
});
export type UpdateResult = Static<typeof UpdateResult>;
