import { Type, type Static } from '@sinclair/typebox';
import { BUILDER_LIMITS } from '../builder-constants';
import { Reason } from '../builder-reasons';
import { CandidateKey, Plan } from './builder-plan';
import { Id, nullable, oneOf, Strings, Title } from './common';
import { RecallCheck } from './gate';

export const Choice = oneOf('accept', 'rename', 'replace');
export type Choice = Static<typeof Choice>;

/** Something that needs its own decision. To say no, drop or swap the skill, or choose another agent. */
export const Matter = Type.Object({
  id: Type.String(),
  kind: oneOf('gate', 'conflict', 'overwrite', 'reach', 'agent'),
  /** The skills that it is about, by name. */
  skills: Strings,
  reason: Reason,
  choices: Type.Array(Choice),
});
export type Matter = Static<typeof Matter>;

export const StackTarget = {
  name: Title,
  /** The agent that gets the stack and its skills. */
  agentId: Type.Optional(Id),
};

/** What a person consents to. Send it back as it came. */
export const Order = Type.Object({
  /** The same order sent twice is carried out once. */
  id: Type.String({ maxLength: 64 }),
  ...StackTarget,
  plan: Plan,
  skills: Type.Array(Type.Object({ key: CandidateKey, fingerprint: Type.String() }), { maxItems: 1000 }),
  /** Each step's, which decide the routes. */
  primaries: Type.Array(nullable(CandidateKey), { maxItems: BUILDER_LIMITS.steps }),
});
export type Order = Static<typeof Order>;

export const ConsentPreview = Type.Object({
  order: Order,
  skills: Type.Array(
    Type.Object({
      key: CandidateKey,
      name: Type.String(),
      action: oneOf('install', 'keep', 'switch-on'),
      fingerprint: Type.String(),
      url: nullable(Type.String()),
      commit: nullable(Type.String()),
    }),
  ),
  routes: Type.Array(
    Type.Object({ intent: Type.String(), examples: Strings, primary: Type.String(), supporting: Strings }),
  ),
  matters: Type.Array(Matter),
  /** There are no matters. */
  oneClick: Type.Boolean(),
});
export type ConsentPreview = Static<typeof ConsentPreview>;

export const Consent = Type.Object({
  order: Order,
  /** By matter id. Every matter needs one. */
  decisions: Type.Optional(Type.Record(Type.String(), Choice)),
});
export type Consent = Static<typeof Consent>;

export const StackInstalled = Type.Object({
  stackId: Id,
  skills: Type.Array(
    Type.Object({ name: Type.String(), outcome: oneOf('installed', 'renamed', 'replaced', 'kept', 'switched-on') }),
  ),
  recall: RecallCheck,
});
export type StackInstalled = Static<typeof StackInstalled>;
