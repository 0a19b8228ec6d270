import { Type, type Static } from '@sinclair/typebox';
import { Id, IsoTime, nullable, oneOf, Strings } from './common';

export const PackageRun = Type.Object({
  state: oneOf('queued', 'running', 'succeeded', 'failed', 'cancelled'),
  logs: Strings,
});
export type PackageRun = Static<typeof PackageRun>;

export const PackageStatus = Type.Object({
  skillId: Id,
  packages: Type.Array(
    Type.Object({
      kind: Type.String({ description: 'node or uv' }),
      package: Type.String({ description: 'As the skill declares it' }),
      met: Type.Boolean(),
      version: nullable(Type.String({ description: 'The one in use, which an earlier revision may have asked for' })),
    }),
  ),
  manual: Type.Array(
    Type.Object({ kind: Type.String(), package: Type.String(), met: Type.Boolean(), command: Type.String() }),
  ),
  installedAt: nullable(IsoTime),
  obstacle: nullable(oneOf('held', 'invalid', 'sandbox')),
  run: nullable(PackageRun),
});
export type PackageStatus = Static<typeof PackageStatus>;
