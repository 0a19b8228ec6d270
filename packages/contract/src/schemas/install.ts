import { Type, type Static } from '@sinclair/typebox';
import type { ErrorCode } from '../errors';
import { Id, Name, nullable, oneOf, Strings } from './common';
import { Diagnostic } from './diagnostic';
import { Installer, SkillSource } from './skill';
import { Vetting } from './vetting';
import { Widening, Widenings } from './widening';

export const JobId = Type.String({ pattern: '^[\\w-]{8,64}$' });

export const SourceRequest = Type.Object({
  url: Name,
  branch: Type.Optional(Type.String({ maxLength: 255 })),
  version: Type.Optional(Type.String({ maxLength: 255, description: 'A tag or commit' })),
  commit: Type.Optional(Type.String({ description: 'As `discover` gave it: read that commit or fail' })),
  jobId: Type.Optional(JobId),
});
export type SourceRequest = Static<typeof SourceRequest>;

/** With neither `path` nor `installed`, it is missing. */
export const OfferedDependency = Type.Object({
  name: Type.String({ description: 'As it was declared' }),
  path: nullable(Type.String({ description: 'Where this source has it' })),
  installed: nullable(Type.String({ description: 'The skill in the library that it will mean' })),
});
export type OfferedDependency = Static<typeof OfferedDependency>;

export const DiscoveredSkill = Type.Object({
  path: Type.String(),
  name: Type.String(),
  description: Type.String(),
  emoji: nullable(Type.String()),
  copies: Strings,
  diagnostics: Type.Array(Diagnostic),
  vetting: Vetting,
  packages: Type.Array(Installer, { description: 'What `installDeps` would install, or name as a manual step' }),
  valid: Type.Boolean(),
  role: oneOf('skill', 'example', 'mirror'),
  suggested: Type.Boolean({ description: 'Worth ticking by default' }),
  nested: Type.Array(Type.String(), { description: 'Paths of the skills inside this one' }),
  dependencies: Type.Array(OfferedDependency),
  widening: Widenings,
  wideningIfReplaced: Type.Optional(Widenings),
  fileCount: Type.Integer(),
  size: Type.Integer(),
  parts: Type.Array(Type.Object({ name: Type.String(), fileCount: Type.Integer(), size: Type.Integer() }), {
    description: 'Its top-level files and folders but the entry file: what `exclude` can name',
  }),
  existing: nullable(
    Type.Object({
      name: Type.String(),
      relation: oneOf('same', 'update', 'conflict'),
      source: SkillSource,
      sourceUrl: nullable(Type.String()),
    }),
  ),
});
export type DiscoveredSkill = Static<typeof DiscoveredSkill>;

export const Discovery = Type.Object({
  url: Type.String({ description: "The repository, or the upload's name" }),
  ref: Type.String({ description: 'The branch, tag or commit that was read; empty for an upload' }),
  commit: Type.String(),
  skills: Type.Array(DiscoveredSkill),
  elsewhere: Type.Array(DiscoveredSkill, { description: 'What `skills` depend on in the rest of the repository' }),
  gaps: Type.Array(Widening, { description: 'What an alias would fill, by the name in `subject`' }),
  submodules: Type.Array(Type.Object({ path: Type.String(), url: nullable(Type.String()), commit: Type.String() }), {
    description: 'Each is a source of its own: discover its `url` with its `commit` as `version`',
  }),
  diagnostics: Type.Array(Diagnostic),
});
export type Discovery = Static<typeof Discovery>;

export const OnConflict = oneOf('fail', 'rename', 'replace');
export type OnConflict = Static<typeof OnConflict>;

export const SkillChoice = Type.Object({
  onConflict: Type.Optional(OnConflict),
  alias: Type.Optional(Name),
  exclude: Type.Optional(Type.Array(Name)),
});
export type SkillChoice = Static<typeof SkillChoice>;

export const InstallRequest = Type.Composite([
  SourceRequest,
  Type.Object({
    skills: Type.Optional(Type.Union([Type.Literal('*'), Type.Array(Name, { minItems: 1 })])),
    onConflict: Type.Optional(OnConflict),
    choices: Type.Optional(Type.Record(Type.String(), SkillChoice, { description: 'By path' })),
    withDependencies: Type.Optional(Type.Boolean({ description: 'Also what they need from this source and lack' })),
    wait: Type.Optional(Type.Boolean()),
  }),
]);
export type InstallRequest = Static<typeof InstallRequest>;

export const InstallResult = Type.Object({
  path: Type.String(),
  name: Type.String(),
  outcome: oneOf('installed', 'unchanged', 'held', 'conflict', 'invalid'),
  detail: oneOf(
    'new',
    'renamed',
    'replaced',
    'updated',
    'merged',
    'same',
    'name-taken',
    'merge-conflict',
    'findings',
    'invalid',
  ),
  reason: Type.Optional(Type.String()),
  proposalId: Type.Optional(Id),
  copies: Strings,
});
export type InstallResult = Static<typeof InstallResult>;

export const FailureSummary = Type.Object({
  error: Type.Unsafe<ErrorCode>(Type.String()),
  message: Type.String(),
  hint: Type.Optional(Type.String()),
});
export type FailureSummary = Static<typeof FailureSummary>;

export const JobStep = oneOf('connect', 'fetch', 'read', 'save', 'done');
export type JobStep = Static<typeof JobStep>;

export const Job = Type.Object({
  jobId: JobId,
  state: oneOf('running', 'done', 'failed'),
  step: JobStep,
  percent: Type.Integer(),
  results: Type.Optional(Type.Array(InstallResult)),
  failure: Type.Optional(FailureSummary),
});
export type Job = Static<typeof Job>;

export const GitHosts = Type.Object({
  builtIn: Strings,
  fromEnvironment: Strings,
  added: Type.Array(Type.String(), { description: 'Origins such as https://git.corp.example' }),
});
export type GitHosts = Static<typeof GitHosts>;
