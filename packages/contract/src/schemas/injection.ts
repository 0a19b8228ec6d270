import { Type, type Static } from '@sinclair/typebox';
import { nullable, oneOf, Strings } from './common';

/** What is null is left to the skill's own declarations. */
export const ProfileEntry = Type.Object({
  name: Type.String(),
  injectTo: nullable(Strings),
  priority: nullable(Type.Number()),
  files: nullable(Type.Array(Type.String(), { description: "Paths from that skill's root" })),
});
export type ProfileEntry = Static<typeof ProfileEntry>;

/** `references/injection_profile.json`. It counts only for the agents whose app an admin has bound to this skill. */
export const InjectionProfile = Type.Object({
  readable: Type.Boolean(),
  skills: Type.Array(ProfileEntry),
  order: Strings,
  tags: Type.Array(Type.Object({ key: Type.String(), tag: Type.String() })),
});
export type InjectionProfile = Static<typeof InjectionProfile>;

/** How a skill came to be in a prompt. */
export const InjectedVia = oneOf('profile', 'inject-to', 'picked', 'pinned', 'dependency');
export type InjectedVia = Static<typeof InjectedVia>;

export const PromptPart = Type.Object({
  kind: oneOf('base', 'agent', 'file', 'instructions', 'notice', 'catalogue'),
  skill: Type.Optional(Type.String()),
  path: Type.Optional(Type.String()),
  via: Type.Optional(InjectedVia),
  neededBy: Type.Optional(Type.String()),
  start: nullable(Type.Integer({ description: 'Where it is in `systemPrompt`; null if it did not fit' })),
  chars: nullable(Type.Integer({ description: 'Null if it was not read' })),
});
export type PromptPart = Static<typeof PromptPart>;

export const InjectionProblem = Type.Object({
  kind: oneOf('missing', 'unavailable', 'no-file', 'cycle', 'profile'),
  skill: Type.String(),
  subjects: Type.Array(Type.String(), {
    description: 'What needs the skill; the file; or the whole path of the cycle',
  }),
  cause: Type.Optional(
    Type.String({
      description: 'For `unavailable`, an access code; for `profile`, that or `missing`, `unreadable` or `unbound`',
    }),
  ),
  message: Type.String(),
});
export type InjectionProblem = Static<typeof InjectionProblem>;
