import { Type, type Static } from '@sinclair/typebox';
import { LIMITS } from '../limits';
import { IsoTime, Name, nullable, oneOf, plainText } from './common';

export const SandboxKind = oneOf('bubblewrap', 'embedded');
export type SandboxKind = Static<typeof SandboxKind>;

export const SandboxLimits = Type.Object({
  seconds: Type.Integer({ description: 'For one command' }),
  memoryBytes: Type.Integer({ description: "For all of a command's processes" }),
  diskBytes: Type.Integer({ description: "For a conversation's workspace and /tmp" }),
});
export type SandboxLimits = Static<typeof SandboxLimits>;

export const SandboxStatus = Type.Object({
  kind: SandboxKind,
  reason: nullable(Type.String({ description: 'Why bubblewrap is not in use' })),
  lacks: Type.Array(oneOf('programs', 'node', 'python', 'packages', 'network'), {
    description: "What it cannot run. `programs` is the server's own; `network` means that a grant has no effect",
  }),
  programs: Type.Array(Type.String(), { description: 'Every command on its PATH' }),
  limits: SandboxLimits,
  probedAt: IsoTime,
});
export type SandboxStatus = Static<typeof SandboxStatus>;

export const Need = Type.Object({
  kind: oneOf('os', 'program', 'any-program', 'variable', 'config', 'package', 'manual'),
  subjects: Type.Array(Type.String(), { description: 'One name or package, or several of which any will do' }),
  installer: Type.Optional(Type.String({ description: "For a package or a manual step: the installer's kind" })),
  met: Type.Boolean(),
  hides: Type.Boolean({ description: 'No agent sees the skill until this is met' }),
});
export type Need = Static<typeof Need>;

export const Readiness = Type.Object({
  needs: Type.Array(Need),
  secrets: Type.Array(
    Type.Object({
      name: Type.String(),
      declared: Type.Boolean({ description: 'The skill names it' }),
      state: oneOf('set', 'unset', 'unreadable'),
      updateTime: nullable(IsoTime),
    }),
  ),
  tools: Type.Array(Type.String(), { description: 'What an agent must have, by our names' }),
  folder: Type.String({ description: "The skill's folder in the sandbox" }),
});
export type Readiness = Static<typeof Readiness>;

export const SecretForm = Type.Object({
  name: Name,
  variable: Type.String({
    pattern: '^[A-Za-z_]\\w{0,127}$',
    complaint: 'must be letters, digits and underscores, and not start with a digit',
  }),
  /** Empty removes it. */
  value: plainText(LIMITS.secretChars),
});
export type SecretForm = Static<typeof SecretForm>;
