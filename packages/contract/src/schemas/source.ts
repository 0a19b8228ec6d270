import { Type, type Static } from '@sinclair/typebox';
import { Id, Name, nullable, oneOf, plainText } from './common';
import { Diagnostic } from './diagnostic';
import { InstallResult, JobId, OnConflict } from './install';
import { SkillSource } from './skill';

const { Optional, String: Text } = Type;

/** How the hub reaches a git host, or the repositories under a path on it. It holds no secret. */
export const GitConnection = Type.Object({
  scope: Text({ description: 'An origin and an optional path, such as https://git.corp.example/team' }),
  credential: oneOf('none', 'token', 'ssh'),
  username: Text(),
  publicKey: Text(),
  sshAddress: Text({ description: 'user@host, with an optional :port' }),
  hostKey: Text({ description: "The SSH host's pinned key; empty until the first connection" }),
  hostKeyFingerprint: Text(),
  proxy: Text({ description: 'Without its user name and password' }),
  mirror: Text(),
  ca: Text({ description: 'PEM certificates' }),
});
export type GitConnection = Static<typeof GitConnection>;

/** A field that is left out keeps its value, and an empty one is cleared. A token and a key replace each other. */
export const GitConnectionForm = Type.Object({
  scope: plainText(500),
  isNew: Optional(Type.Boolean({ description: 'Fail if the scope has a connection already' })),
  token: Optional(plainText(4096)),
  username: Optional(plainText(255)),
  privateKey: Optional(plainText(20_000)),
  generateKey: Optional(Type.Boolean()),
  sshAddress: Optional(plainText(300)),
  hostKey: Optional(plainText(8000)),
  proxy: Optional(plainText(1000)),
  mirror: Optional(plainText(1000)),
  ca: Optional(plainText(500_000)),
});
export type GitConnectionForm = Static<typeof GitConnectionForm>;

export const GitTest = Type.Object({
  repository: Text(),
  via: oneOf('anonymous', 'token', 'ssh', 'mirror'),
  branches: Type.Integer(),
});
export type GitTest = Static<typeof GitTest>;

export const UploadRequest = Type.Object({
  name: Optional(Text({ maxLength: 255, description: "The file's name, where the body is the bare file" })),
  encoding: Optional(Text({ maxLength: 40, description: 'Of file names that are not UTF-8, such as shift_jis' })),
  install: Optional(Type.Boolean({ description: 'Install all its skills at once' })),
  onConflict: Optional(OnConflict),
});
export type UploadRequest = Static<typeof UploadRequest>;

export const Uploaded = Type.Object({
  url: Text({ description: 'Stands for the upload in `discover`, `preview` and `install`' }),
  diagnostics: Type.Array(Diagnostic),
  results: Optional(Type.Array(InstallResult)),
});
export type Uploaded = Static<typeof Uploaded>;

const Digest = Text({ pattern: '^[0-9a-f]{64}$', complaint: 'must be a SHA-256 digest' });

export const LockEntry = Type.Object({
  version: Optional(nullable(Text())),
  fingerprint: Digest,
  upstreamFingerprint: Optional(Digest),
  installedAt: Optional(Type.Number()),
  source: SkillSource,
  url: nullable(Name),
  branch: Optional(nullable(Name)),
  pin: Optional(nullable(Name)),
  path: Name,
  commitHash: Optional(nullable(Text({ pattern: '^[0-9a-f]{40,64}$', complaint: 'must be a full commit hash' }))),
  exclude: Optional(Type.Array(Name)),
});
export type LockEntry = Static<typeof LockEntry>;

export const LockFile = Type.Object({ version: Type.Literal(1), skills: Type.Record(Text(), LockEntry) });
export type LockFile = Static<typeof LockFile>;

export const RestoreRequest = Type.Composite([LockFile, Type.Object({ jobId: Optional(JobId) })]);
export type RestoreRequest = Static<typeof RestoreRequest>;

export const RestoreResult = Type.Object({
  name: Text(),
  outcome: oneOf(
    'restored',
    'unchanged',
    'watched',
    'without-edits',
    'held',
    'not-restorable',
    'mismatch',
    'conflict',
    'failed',
  ),
  reason: Optional(Text()),
  proposalId: Optional(Id),
});
export type RestoreResult = Static<typeof RestoreResult>;
