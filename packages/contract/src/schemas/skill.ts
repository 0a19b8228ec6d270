import { Type, type Static } from '@sinclair/typebox';
import { anyOf, Id, IsoTime, Json, Name, nullable, oneOf, Strings } from './common';
import { Diagnostic } from './diagnostic';
import { InjectionProfile } from './injection';
import { VettingReport } from './vetting';

export const SkillType = oneOf('compute', 'llm', 'multimodal');
export type SkillType = Static<typeof SkillType>;
export const SkillSource = oneOf('local', 'github', 'git', 'well-known', 'upload', 'authored');
export type SkillSource = Static<typeof SkillSource>;
export const SkillState = oneOf('ready', 'needs-setup', 'held', 'invalid');
export type SkillState = Static<typeof SkillState>;
export const SkillStatus = oneOf(0, 1);
export type SkillStatus = Static<typeof SkillStatus>;

/** The gates of every dialect in one form. An empty list asks for nothing. */
export const Conditions = Type.Object({
  requiresTools: Type.Array(Type.String(), { description: 'The agent needs all of these' }),
  fallbackForTools: Type.Array(Strings, { description: 'Hidden from an agent that has all tools of any one group' }),
  os: nullable(Type.Array(Type.String(), { description: 'Any of darwin, linux, win32 and so on; null for all' })),
  programs: Strings,
  anyPrograms: Strings,
  variables: Strings,
  config: Type.Array(Type.String(), { description: "Paths in OpenClaw's own settings" }),
});
export type Conditions = Static<typeof Conditions>;

export const Installer = Type.Object({
  kind: Type.String({ description: 'node, uv, brew, go or download' }),
  package: Type.String({ description: 'The package, formula, module or URL' }),
  label: Type.Optional(Type.String()),
  programs: Type.Optional(Type.Array(Type.String(), { description: 'What it brings' })),
  os: Type.Optional(Type.Array(Type.String(), { description: 'The systems that it is for; left out for all' })),
  alternative: Type.Boolean({ description: 'One of the alternatives is enough' }),
});
export type Installer = Static<typeof Installer>;

/** What a skill's author declared, in the one normal form that all dialects are read into. */
export const Manifest = Type.Object({
  name: Type.String(),
  label: nullable(Type.String({ description: 'A display name' })),
  description: Type.String(),
  whenToUse: nullable(Type.String()),
  version: nullable(Type.String()),
  skillType: SkillType,
  emoji: nullable(Type.String()),
  tags: Strings,
  license: nullable(Type.String()),
  homepage: nullable(Type.String()),
  compatibility: nullable(Type.String()),
  modelInvocable: Type.Boolean(),
  userInvocable: Type.Boolean(),
  argumentHint: nullable(Type.String()),
  conditions: Conditions,
  install: Type.Array(Installer),
  secrets: Type.Array(Type.String(), { description: 'Names of the variables that it asks for' }),
  optionalSecrets: Type.Array(Type.String(), { description: 'Those of them that it can do without' }),
  dependsOn: Strings,
  injectTo: Type.Array(Type.String(), { description: "Agents' names" }),
  priority: nullable(Type.Number()),
  references: Type.Array(Type.String(), { description: 'What references/manifest.json lists, as paths from the root' }),
  profile: nullable(InjectionProfile),
  notActedOn: Type.Array(Type.String(), { description: 'Keys that are kept and shown, and have no effect here' }),
  metadata: Json,
});
export type Manifest = Static<typeof Manifest>;

export const Origin = Type.Object({
  source: SkillSource,
  url: nullable(
    Type.String({ description: 'The repository, the site, or the watched folder (`bundled` for our own)' }),
  ),
  branch: nullable(Type.String({ description: 'The branch followed; null for a pin' })),
  pin: nullable(Type.String({ description: 'The tag or commit asked for' })),
  path: Type.String({ description: 'The folder within the source, `.` for its root' }),
  commitHash: nullable(Type.String({ description: "The commit, or the SHA-256 of a well-known index's artifact" })),
  copies: Type.Array(Type.String(), { description: 'Identical folders in the same source' }),
  exclude: Type.Array(Type.String(), { description: 'Files and folders of the skill that are left out' }),
});
export type Origin = Static<typeof Origin>;

export const SkillMeta = Type.Object({
  id: Id,
  name: Type.String(),
  label: Type.String(),
  description: Type.String(),
  skillType: SkillType,
  tags: Strings,
  emoji: nullable(Type.String()),
  status: SkillStatus,
  state: SkillState,
  version: nullable(Type.String()),
  source: SkillSource,
  sourceUrl: nullable(Type.String()),
  path: Type.String(),
  fingerprint: Type.String(),
  revision: Type.Integer(),
  installedAt: IsoTime,
  metadata: Json,
  diagnostics: Type.Array(Diagnostic),
});
export type SkillMeta = Static<typeof SkillMeta>;

export const SkillFile = Type.Object({
  path: Type.String(),
  size: Type.Integer(),
  executable: Type.Boolean(),
  sha256: Type.String(),
});
export type SkillFile = Static<typeof SkillFile>;

export const SkillDetail = Type.Composite([
  SkillMeta,
  Type.Object({
    manifest: Manifest,
    frontmatter: Json,
    origin: Origin,
    entry: Type.String({ description: 'The entry file as it is spelt, usually SKILL.md' }),
    files: Type.Array(SkillFile),
    vetting: VettingReport,
    edited: Type.Boolean({ description: 'Changed here since it came from its source' }),
    dependencies: Type.Array(Type.Object({ name: Type.String(), state: oneOf('on', 'off', 'missing') })),
    updateTime: IsoTime,
  }),
]);
export type SkillDetail = Static<typeof SkillDetail>;

export const SkillFilter = Type.Object({
  keyWord: Type.Optional(Type.String({ maxLength: 1000 })),
  status: anyOf(SkillStatus),
  state: anyOf(SkillState),
  source: anyOf(SkillSource),
  skillType: anyOf(SkillType),
});
export type SkillFilter = Static<typeof SkillFilter>;

/** One skill by `name`, or several by `names` in one transaction. */
export const SkillNames = { name: Type.Optional(Name), names: Type.Optional(Type.Array(Name)) };

export const SkillText = Type.Object({
  name: Name,
  content: Type.String({ description: 'A whole SKILL.md' }),
  baseRevision: Type.Optional(Type.Integer({ minimum: 1 })),
});
export type SkillText = Static<typeof SkillText>;
