import { Type, type Static } from '@sinclair/typebox';
import { LIMITS } from '../limits';
import { Id, IsoTime, Name, nullable, oneOf } from './common';

export const GateRequest = Type.Object({
  id: Id,
  intent: Type.String({ maxLength: LIMITS.messageChars, description: 'The request' }),
  require: Type.Optional(Type.Array(Name, { maxItems: LIMITS.stackSkills })),
  available: Type.Optional(Type.Array(Name, { maxItems: 100_000, description: 'What the host advertises' })),
  agentId: Type.Optional(Id),
  route: Type.Optional(Type.Integer({ minimum: 0, description: "A candidate's `index`, to settle `needs-route`" })),
});
export type GateRequest = Static<typeof GateRequest>;

export const GateStep = Type.Object({
  id: Id,
  name: Type.String(),
  role: oneOf('primary', 'supporting', 'extra', 'dependency'),
  neededBy: Type.Optional(Type.String()),
  loadDirectly: Type.Optional(Type.Boolean({ description: 'With `available`: the host does not advertise it' })),
});
export type GateStep = Static<typeof GateStep>;

export const GateProblem = Type.Object({
  name: Type.String(),
  reason: Type.String(),
  code: oneOf(
    'missing',
    'unconfirmed',
    'ambiguous',
    'off',
    'held',
    'invalid',
    'needs-setup',
    'cycle',
    'user-only',
    'not-assigned',
    'tools',
  ),
  neededBy: Type.Optional(Type.String()),
});
export type GateProblem = Static<typeof GateProblem>;

export const RouteRef = Type.Object({ index: Type.Integer(), intent: Type.String(), primary: Type.String() });
export type RouteRef = Static<typeof RouteRef>;

export const GateResult = Type.Object({
  status: oneOf('ready', 'needs-route', 'blocked'),
  plan: Type.Array(GateStep, { description: 'Empty unless ready' }),
  problems: Type.Array(GateProblem),
  route: nullable(RouteRef),
  candidates: Type.Array(RouteRef, { description: 'The routes that fit alike' }),
});
export type GateResult = Static<typeof GateResult>;

const Outcome = oneOf('passed', 'failed', 'not-run');

export const RecallTrial = Type.Object({
  kind: oneOf('direct', 'paraphrase', 'helper'),
  route: Type.Integer(),
  wording: Type.String(),
  outcome: Outcome,
  cause: Type.Optional(oneOf('no-example', 'no-helper', 'no-route', 'other-route', 'several-routes', 'blocked')),
  subjects: Type.Array(Type.String(), {
    description: 'Its plan; or the intents that it reached, or the skills that blocked it',
  }),
});
export type RecallTrial = Static<typeof RecallTrial>;

export const RecallCheck = Type.Object({
  outcome: Outcome,
  summary: Type.String(),
  reached: Type.Integer(),
  tried: Type.Integer(),
  trials: Type.Array(RecallTrial),
  negative: Outcome,
  checkedAt: IsoTime,
});
export type RecallCheck = Static<typeof RecallCheck>;
