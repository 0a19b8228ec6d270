import { Type, type Static } from '@sinclair/typebox';
import { Id, IsoTime, Name, nullable, oneOf, Strings } from './common';
import { Diagnostic } from './diagnostic';
import { InjectedVia } from './injection';
import { SkillFile, SkillSource } from './skill';
import { Finding, Vetting } from './vetting';

export const RevisionNumber = Type.Integer({ minimum: 1 });

export const RevisionCause = oneOf('source', 'edit', 'merge', 'rollback', 'agent');
export type RevisionCause = Static<typeof RevisionCause>;

export const RevisionSummary = Type.Object({
  revision: Type.Integer(),
  fingerprint: Type.String(),
  author: Type.String(),
  createTime: IsoTime,
  cause: RevisionCause,
  parent: nullable(Type.Integer({ description: 'What it grew from; for a rollback, the revision brought back' })),
  commitHash: nullable(Type.String()),
  live: Type.Boolean(),
});
export type RevisionSummary = Static<typeof RevisionSummary>;

/** What differs between two trees. `/skill/blob` gives the text of either side. */
export const Comparison = Type.Object({
  files: Type.Array(Type.Object({ path: Type.String(), before: nullable(SkillFile), after: nullable(SkillFile) })),
  added: Type.Object(
    { findings: Type.Array(Finding), scripts: Strings, packages: Strings, hosts: Strings, secrets: Strings },
    { description: 'What the later tree has and the earlier did not' },
  ),
});
export type Comparison = Static<typeof Comparison>;

/** With none of `content`, `base64` and `from`, the file keeps its bytes. */
export const FileEdit = Type.Object({
  path: Name,
  content: Type.Optional(Type.String()),
  base64: Type.Optional(Type.String()),
  from: Type.Optional(Type.String({ description: 'Moves this file to `path`' })),
  executable: Type.Optional(Type.Boolean()),
  remove: Type.Optional(Type.Boolean()),
});
export type FileEdit = Static<typeof FileEdit>;

export const SkillDraft = Type.Object({
  name: Name,
  baseRevision: Type.Optional(RevisionNumber),
  edits: Type.Array(FileEdit, { maxItems: 4000 }),
});
export type SkillDraft = Static<typeof SkillDraft>;

export const DraftCheck = Type.Object({
  diagnostics: Type.Array(Diagnostic),
  refusal: nullable(Diagnostic),
  vetting: Vetting,
  body: Type.String({ description: 'The instructions, without frontmatter' }),
});
export type DraftCheck = Static<typeof DraftCheck>;

export const Saved = Type.Object({
  id: Id,
  name: Type.String(),
  revision: Type.Integer({ description: 'The live one' }),
  outcome: oneOf('saved', 'unchanged', 'held'),
  proposalId: Type.Optional(Id),
});
export type Saved = Static<typeof Saved>;

export const TrashedSkill = Type.Object({
  id: Id,
  name: Type.String(),
  description: Type.String(),
  emoji: nullable(Type.String()),
  source: SkillSource,
  sourceUrl: nullable(Type.String()),
  reason: oneOf('uninstalled', 'vanished'),
  trashedAt: IsoTime,
});
export type TrashedSkill = Static<typeof TrashedSkill>;

export const SkillUsage = Type.Object({
  name: Type.String(),
  agents: Type.Array(Type.String(), { description: 'Agents that would lose it' }),
  uses: Type.Array(
    Type.Object({
      agent: Type.String(),
      via: Type.Union([oneOf('assigned', 'stack', 'app'), InjectedVia], {
        description: "`app`: it is the app's profile",
      }),
      neededBy: Type.Optional(Type.String()),
    }),
    { description: 'How each of `agents` has it' },
  ),
  dependents: Type.Array(Type.String(), { description: 'Skills that depend on it' }),
  indirect: Type.Array(Type.String(), {
    description: 'Skills that depend on it through others. Each is given once in a reply, under the nearest skill',
  }),
  stacks: Type.Array(Type.String(), { description: 'Stacks that have it, or a skill that depends on it' }),
  apps: Type.Array(Type.Object({ app: Type.String(), role: oneOf('profile', 'listed') })),
});
export type SkillUsage = Static<typeof SkillUsage>;
