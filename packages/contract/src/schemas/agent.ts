import { Type, type Static } from '@sinclair/typebox';
import { OfferedSkill } from './chat';
import { Id, IsoTime, Name, nullable, oneLine, oneOf, plainText, Strings, Title } from './common';
import { GateResult } from './gate';
import { InjectedVia, InjectionProblem, PromptPart } from './injection';

const settings = {
  name: Title,
  description: plainText(1000),
  systemPrompt: plainText(200_000),
  skills: Type.Union([Type.Literal('*'), Type.Array(Name)]),
  alwaysLoad: Type.Array(Name, { description: 'Those of its skills whose instructions are in every prompt' }),
  alwaysList: Type.Array(Name, { description: 'Those of its skills that are described whatever the request' }),
  network: Type.Array(oneLine(300), { maxItems: 200, description: 'The hosts that its commands may reach' }),
  tools: Type.Array(Name, { description: 'Granted beside read_skill and search_skills' }),
  autoApprove: Type.Boolean({
    description: 'Its changes to skills that it made go live at once, if nothing is found in them',
  }),
  app: nullable(plainText(100)),
  stackId: nullable(Id),
  providerId: nullable(Id),
  catalogueBudget: Type.Integer({ minimum: 1000, maximum: 10_000_000, description: 'In characters' }),
  injectionBudget: Type.Integer({
    minimum: 1000,
    maximum: 10_000_000,
    description: 'For injected and always-loaded text',
  }),
};

export const Agent = Type.Object({
  id: Id,
  ...settings,
  profile: nullable(Type.String({ description: 'The skill that its app is bound to' })),
  createTime: IsoTime,
  updateTime: IsoTime,
});
export type Agent = Static<typeof Agent>;

export const AgentPatch = Type.Partial(Type.Object(settings));
export type AgentPatch = Static<typeof AgentPatch>;

/** A saved agent, unsaved settings, or the settings laid over the saved agent. */
export const AgentOrDraft = { id: Type.Optional(Id), draft: Type.Optional(AgentPatch) };

export const AccessCode = oneOf(
  'injected',
  'always-loaded',
  'offered',
  'shortened',
  'name-only',
  'over-budget',
  'user-only',
  'not-assigned',
  'off',
  'held',
  'invalid',
  'wrong-os',
  'missing-tools',
  'has-tools',
  'missing-programs',
  'missing-variables',
  'missing-config',
);
export type AccessCode = Static<typeof AccessCode>;

export const SkillAccess = Type.Object({
  name: Type.String(),
  visible: Type.Boolean({ description: 'The agent can read it' }),
  code: AccessCode,
  subjects: Type.Array(Type.String(), { description: 'The tools, programs or systems that the code is about' }),
  reason: Type.String(),
  via: Type.Optional(Type.Union([InjectedVia, Type.Literal('stack')])),
  stack: Type.Optional(Type.String()),
  neededBy: Type.Optional(Type.String()),
});
export type SkillAccess = Static<typeof SkillAccess>;

export const AgentContext = Type.Object({
  systemPrompt: Type.String(),
  turnPrompt: Type.String(),
  offers: Type.Array(OfferedSkill, { description: 'The skills that `turnPrompt` describes, best first' }),
  gate: nullable(GateResult),
  tools: Strings,
  skills: Type.Array(SkillAccess),
  catalogue: Type.Object({
    chars: Type.Integer(),
    budget: Type.Integer(),
    listed: Type.Integer(),
    leftOut: Type.Integer(),
    offerRoom: Type.Integer({ description: "The characters left for a request's matches; 0 if all is listed whole" }),
  }),
  injected: Type.Object({ chars: Type.Integer(), budget: Type.Integer() }),
  parts: Type.Array(PromptPart),
  problems: Type.Array(InjectionProblem),
});
export type AgentContext = Static<typeof AgentContext>;

export const SkillUser = Type.Composite([
  Type.Object({ agentId: Id, agent: Type.String() }),
  Type.Omit(SkillAccess, ['name']),
]);
export type SkillUser = Static<typeof SkillUser>;
