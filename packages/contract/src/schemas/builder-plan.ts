import { Type, type Static } from '@sinclair/typebox';
import { BUILDER_LIMITS } from '../builder-constants';
import { Id, IsoTime, nullable, oneOf, plainText } from './common';

const Words = Type.Optional(plainText(BUILDER_LIMITS.stepChars));

/** Names one candidate, in the library or outside. Opaque. */
export const CandidateKey = Type.String({ minLength: 1, maxLength: 4200 });

export const Boundary = oneOf('local', 'read-external', 'write-external');
export type Boundary = Static<typeof Boundary>;

export const ConflictKind = oneOf(
  'identity',
  'activation',
  'instruction',
  'resource',
  'dependency',
  'data-format',
  'permission',
  'compliance',
);
export type ConflictKind = Static<typeof ConflictKind>;

/** One action with one result. Only `title` is needed. Steps are numbered from 1 everywhere. */
export const PlanStep = Type.Object({
  /** The direct need. With the next three, the four wordings that are searched. */
  title: plainText(BUILDER_LIMITS.stepChars),
  operation: Words,
  outcome: Words,
  connection: Words,
  input: Words,
  output: Words,
  /** The visible sign of success. */
  success: Words,
  fallback: Words,
  boundary: Type.Optional(Boundary),
  approval: Type.Optional(Type.Boolean()),
  /** The steps whose output it takes; by default the one before. */
  after: Type.Optional(Type.Array(Type.Integer({ minimum: 1 }), { maxItems: BUILDER_LIMITS.steps })),
  /** It improves the result (style, accuracy, privacy), and the goal can be reached without it. */
  helper: Type.Optional(Type.Boolean()),
  /** "model", or a tool's name: it needs no skill. */
  coveredBy: Type.Optional(plainText(100)),
  /** A person's pick, or `NO_SKILL`. Set it to swap. It may be a held candidate, never a rejected one. */
  use: Type.Optional(CandidateKey),
  /** A model's pick, or `NO_SKILL`. It counts only if it passes every gate and `use` is not set. */
  proposed: Type.Optional(CandidateKey),
});
export type PlanStep = Static<typeof PlanStep>;

export const JudgedConflict = Type.Object({
  kind: ConflictKind,
  keys: Type.Array(CandidateKey, { minItems: 1, maxItems: 2 }),
  text: plainText(500),
});
export type JudgedConflict = Static<typeof JudgedConflict>;

export const Goal = plainText(BUILDER_LIMITS.goalChars);
const PlanSteps = Type.Array(PlanStep, { maxItems: BUILDER_LIMITS.steps });
const settings = {
  goal: Goal,
  /** The stack in use, which is searched first. */
  stackId: Type.Optional(Id),
  /** Candidates that the person left out. */
  dropped: Type.Optional(Type.Array(CandidateKey, { maxItems: 200 })),
  judged: Type.Optional(Type.Array(JudgedConflict, { maxItems: 20 })),
};

/** All that a recommendation is made from. The server keeps none of it: change it and ask again. */
export const Plan = Type.Object({ ...settings, steps: PlanSteps });
export type Plan = Static<typeof Plan>;

/** The steps may be typed, one a line, with or without numbers or bullets. */
export const PlanForm = Type.Object({ ...settings, steps: Type.Union([plainText(10_000), PlanSteps]) });
export type PlanForm = Static<typeof PlanForm>;

/** What an agent left with `skill_stack`, for an admin to open. */
export const BuilderDraft = Type.Object({
  id: Type.String(),
  plan: Plan,
  agentId: Id,
  agent: Type.String(),
  /** Who was chatting. */
  user: nullable(Type.String()),
  updateTime: IsoTime,
});
export type BuilderDraft = Static<typeof BuilderDraft>;
