import { Type, type Static } from '@sinclair/typebox';
import { SkillAccess } from './agent';
import { Id, nullable, oneOf, Strings } from './common';

const Day = Type.String({ description: 'A day in UTC, such as 2030-01-31' });
const Verdict = Type.Omit(SkillAccess, ['name']);
const Reads = Type.Integer({ description: 'Of its instructions, since counting began' });

export const Obstacle = Type.Composite([
  Verdict,
  Type.Object({
    grant: Type.Array(Type.String(), { description: 'The missing tools that can be granted, by our names' }),
    unknown: Type.Array(Type.String(), { description: 'The missing tools that this hub does not have' }),
  }),
]);
export type Obstacle = Static<typeof Obstacle>;

/** What does not hide a skill, and may still stop it from working. */
export const Hindrance = Type.Object({
  code: oneOf(
    'no-model',
    'no-bash',
    'no-runtime',
    'no-packages',
    'missing-packages',
    'manual-steps',
    'unset-variables',
    'no-secrets',
    'missing-skills',
    'no-network',
  ),
  subjects: Strings,
});
export type Hindrance = Static<typeof Hindrance>;

/** Why one agent does or does not use one skill. */
export const Answer = Type.Composite([
  Verdict,
  Type.Object({
    agentId: Id,
    agent: Type.String(),
    obstacles: Type.Array(Obstacle, { description: 'All that hides the skill, the answer itself first' }),
    hindrances: Type.Array(Hindrance),
    pinned: Type.Boolean({
      description: 'Set to be always loaded. Unless the code says that it is, it is hidden or does not fit',
    }),
    alwaysListed: Type.Boolean({
      description: 'Set to be described whatever the request, as far as the budget allows',
    }),
    listedAs: nullable(Type.String({ description: "Its description as it stands in the agent's catalogue" })),
    reads: Reads,
    lastRead: nullable(Day),
  }),
]);
export type Answer = Static<typeof Answer>;

export const BriefAnswer = Type.Composite([SkillAccess, Type.Object({ skillId: Id, reads: Reads })]);
export type BriefAnswer = Static<typeof BriefAnswer>;

/** Reads have been counted from this day on. Nothing is known of the time before. */
export const Counted = { since: Day };

export const ReadsQuery = Type.Object({
  agentId: Type.Optional(Id),
  skillId: Type.Optional(Id),
  days: Type.Optional(Type.Integer({ minimum: 1, maximum: 90, description: 'Up to today; 30 if left out' })),
});
export type ReadsQuery = Static<typeof ReadsQuery>;

export const DayReads = Type.Object({ day: Day, reads: Type.Integer() });
export type DayReads = Static<typeof DayReads>;

export const SkillReads = Type.Object({ skillId: Id, name: Type.String(), reads: Type.Integer() });
export type SkillReads = Static<typeof SkillReads>;
