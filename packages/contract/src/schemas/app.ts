import { Type, type Static } from '@sinclair/typebox';
import { Id, Name, nullable, oneOf, Strings, Title } from './common';
import { Diagnostic } from './diagnostic';
import { InjectedVia, InjectionProblem } from './injection';

const { Optional } = Type;

export const AppSummary = Type.Object({ name: Type.String(), agents: Strings, profile: nullable(Type.String()) });
export type AppSummary = Static<typeof AppSummary>;

/** What is left out stays as it is, and null leaves a value to the skill's own declarations. */
export const EntryChange = Type.Object({
  name: Name,
  listed: Optional(Type.Boolean({ description: 'True adds its entry; false removes it, with its tag and its place' })),
  agents: Optional(Type.Array(Type.Object({ name: Name, ticked: Type.Boolean() }), { maxItems: 1000 })),
  priority: Optional(nullable(Type.Number())),
  files: Optional(nullable(Type.Array(Name, { maxItems: 2000, description: "Paths from the skill's root" }))),
  tag: Optional(nullable(Name)),
});
export type EntryChange = Static<typeof EntryChange>;

export const ProfileChanges = Type.Object({
  skills: Optional(Type.Array(EntryChange, { maxItems: 20_000 })),
  order: Optional(Type.Array(Name, { maxItems: 20_000, description: 'These come first in `injection_order`' })),
  wrapper: Optional(nullable(Name)),
});
export type ProfileChanges = Static<typeof ProfileChanges>;

export const ProfileDraft = Type.Object({
  app: Title,
  profileId: nullable(Id),
  baseRevision: nullable(Type.Integer({ description: 'With `profileId`, as the matrix gave them; null for none' })),
  changes: ProfileChanges,
});
export type ProfileDraft = Static<typeof ProfileDraft>;

export const MatrixAgent = Type.Object({
  id: nullable(Id),
  name: Type.String(),
  /** The last three are named by the profile and are not in the app. They are shown as if they were. */
  standing: oneOf('bound', 'unbound', 'absent', 'no-app', 'other-app'),
  chars: Type.Integer(),
  budget: Type.Integer(),
  leftOut: Type.Integer({ description: 'How many pieces did not fit' }),
  problems: Type.Array(InjectionProblem),
});
export type MatrixAgent = Static<typeof MatrixAgent>;

export const MatrixCell = Type.Object({
  ticked: Type.Boolean({ description: "The app's declarations name the agent" }),
  state: oneOf('injected', 'unfitted', 'no-file', 'unavailable', 'missing', 'unbound'),
  via: Optional(InjectedVia),
  neededBy: Optional(Type.String()),
  cause: Optional(Type.String({ description: 'For `unavailable`, an access code' })),
  chars: Type.Integer(),
});
export type MatrixCell = Static<typeof MatrixCell>;

export const MatrixRow = Type.Object({
  name: Type.String(),
  id: nullable(Id),
  fault: nullable(oneOf('missing', 'off', 'held', 'invalid')),
  listed: Type.Boolean({ description: 'The profile has an entry for it' }),
  ranked: Type.Boolean({ description: 'Its place comes from its priority, and not from what needs or picked it' }),
  priority: nullable(Type.Number()),
  files: Type.Array(Type.String(), { description: 'With none, its instructions' }),
  missingFiles: Strings,
  /** What the profile itself sets. */
  set: Type.Object({ priority: nullable(Type.Number()), files: nullable(Strings), tag: nullable(Type.String()) }),
  cells: Type.Array(nullable(MatrixCell), { description: 'One for each of `agents`' }),
});
export type MatrixRow = Static<typeof MatrixRow>;

export const AppMatrix = Type.Object({
  app: Type.String(),
  profile: nullable(
    Type.Object({
      id: Id,
      name: Type.String(),
      revision: Type.Integer(),
      fault: nullable(oneOf('off', 'held', 'invalid', 'unreadable')),
      diagnostics: Type.Array(Diagnostic),
    }),
  ),
  changed: Type.Boolean({ description: 'Whether saving the changes would make a revision' }),
  wrapper: nullable(Type.String()),
  agents: Type.Array(MatrixAgent),
  moreAgents: Type.Integer({ description: 'Named by the profile, not in the app, and past the number that is shown' }),
  rows: Type.Array(MatrixRow),
});
export type AppMatrix = Static<typeof AppMatrix>;
