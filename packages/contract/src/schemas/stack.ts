import { Type, type Static } from '@sinclair/typebox';
import { LIMITS } from '../limits';
import { Id, IsoTime, nullable, oneLine, oneOf, Strings, Title } from './common';
import { GateProblem, RecallCheck } from './gate';
import { StackRecord } from './stack-record';

const SkillName = oneLine(2 * LIMITS.nameChars);
const SkillNames = Type.Array(SkillName, { maxItems: LIMITS.stackSkills });
const Wording = Type.String({
  maxLength: LIMITS.routeChars,
  pattern: '^(?=\\s*\\S)[^\\0]*$',
  complaint: 'must not be blank, or hold a NUL character',
});

export const OutsideSearch = oneOf('only-for-uncovered-capabilities', 'never');
export type OutsideSearch = Static<typeof OutsideSearch>;

const RouteForm = Type.Object({
  intent: Wording,
  examples: Type.Optional(Type.Array(Wording, { maxItems: LIMITS.routeExamples })),
  primary: SkillName,
  supporting: Type.Optional(SkillNames),
});

export const StackForm = Type.Object({
  name: Title,
  skills: SkillNames,
  routes: Type.Optional(Type.Array(RouteForm, { maxItems: LIMITS.stackRoutes })),
  outsideSearch: Type.Optional(OutsideSearch),
});
export type StackForm = Static<typeof StackForm>;

/** Without `baseRevision`, it applies to the stack as it is. */
export const StackPatch = Type.Composite([
  Type.Object({ id: Id, baseRevision: Type.Optional(Type.Integer()) }),
  Type.Partial(StackForm),
]);
export type StackPatch = Static<typeof StackPatch>;

export const StackRoute = Type.Required(RouteForm);
export type StackRoute = Static<typeof StackRoute>;

/** A stack by its skills' present names: what the editor and `skill-stack.json` hold. */
export const StackProfile = Type.Object({
  name: Title,
  skills: Strings,
  routes: Type.Array(StackRoute),
  outsideSearch: OutsideSearch,
});
export type StackProfile = Static<typeof StackProfile>;

export const StackInfo = Type.Object({
  id: Id,
  revision: Type.Integer({ description: 'Send it as `baseRevision` with a change' }),
  ...StackProfile.properties,
  problems: Type.Array(GateProblem, { description: 'What is wrong with its skills and their dependencies' }),
  agents: Type.Array(Type.Object({ id: Id, name: Type.String() })),
  recall: nullable(RecallCheck),
  record: nullable(StackRecord),
  createTime: IsoTime,
  updateTime: IsoTime,
});
export type StackInfo = Static<typeof StackInfo>;

export const StackSaved = Type.Object({
  id: Id,
  missing: Type.Array(Type.String(), { description: 'Active skills that are not installed' }),
});
export type StackSaved = Static<typeof StackSaved>;
