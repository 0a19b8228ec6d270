import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Config, Singleton } from '@midwayjs/core';
import { removeFolder, Workspace } from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';

/** All that sandboxes need beside workspaces and packages. It is made afresh at each start. */
export const derivedFolder = ({ home }: Settings): string => join(home, 'sandbox');

@Singleton()
export class Workspaces {
  @Config('hub') private settings!: Settings;

  /** Nothing that lay on disk while the server was down is trusted. There may be much, so it goes in the background. */
  start(): void {
    const [derived, old] = [derivedFolder(this.settings), `${derivedFolder(this.settings)}.old`];
    if (existsSync(derived)) {
      mkdirSync(old, { recursive: true });
      renameSync(derived, join(old, randomUUID()));
    }
    removeFolder(old).catch((error: unknown) => logFault("Removing the sandbox's old files", error));
  }

  /** For an admin's trials outside any conversation. */
  scratch(agentId: number): Workspace {
    return this.of(`scratch-${agentId}`);
  }

  /** `id` must be one that the server made. */
  of(id: string): Workspace {
    return new Workspace({
      folder: join(this.settings.home, 'workspaces', id),
      tmp: join(derivedFolder(this.settings), 'tmp', id),
      spool: join(derivedFolder(this.settings), 'spool'),
      diskBytes: this.settings.sandbox.limits.diskBytes,
    });
  }
}
