import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Config, Inject, Singleton } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { HubError, type SandboxStatus } from '@skillhub/contract';
import { openBubblewrap, openEmbedded, type Sandbox } from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { derivedFolder } from './workspaces';

const WATCH_MS = 1000;

/** Chooses the sandbox, and keeps the library's idea of its programs true. */
@Singleton()
export class SandboxService {
  @Inject() private loader!: SkillLoaderService;
  @Config('hub') private settings!: Settings;
  /** There from `start` on. */
  sandbox!: Sandbox;
  status!: SandboxStatus;
  private readonly probes = new Mutex();
  private readonly listeners: (() => void)[] = [];
  private timer: NodeJS.Timeout | undefined;
  private seen = '';

  async start(): Promise<void> {
    await this.probe();
    // Installing a program touches the folder that it goes in.
    this.timer = setInterval(() => {
      if (this.probes.isLocked() || this.seen === stampOf(this.sandbox)) return;
      this.seen = stampOf(this.sandbox);
      this.probe().catch((error: unknown) => logFault('Probing the sandbox', error));
    }, WATCH_MS).unref();
  }

  stop(): void {
    clearInterval(this.timer);
    this.sandbox?.close();
  }

  /** After each probe, which may have changed the kind of sandbox. */
  onProbe(listener: () => void): void {
    this.listeners.push(listener);
  }

  probe(): Promise<SandboxStatus> {
    return this.probes.runExclusive(async () => {
      const before = this.sandbox as Sandbox | undefined;
      const stamp = before?.pathFolders && stampOf(before);
      const { sandbox, reason } = await this.open(before);
      if (sandbox !== before) before?.close();
      const { kind, programs, lacks } = (this.sandbox = sandbox);
      this.seen = stamp ?? stampOf(sandbox);
      this.status = {
        kind,
        reason,
        lacks,
        programs: [...programs],
        limits: this.settings.sandbox.limits,
        probedAt: new Date().toISOString(),
      };
      this.loader.publishSetup({ programs: new Set(programs) });
      for (const listener of this.listeners) listener();
      return this.status;
    });
  }

  private async open(before: Sandbox | undefined): Promise<{ sandbox: Sandbox; reason: string | null }> {
    const { sandbox, home, roots, packageRoot } = this.settings;
    const embedded = async (reason: string) => ({ sandbox: before ?? (await openEmbedded()), reason });
    if (sandbox.kind === 'embedded') return embedded('SKILLHUB_SANDBOX asks for the embedded shell.');
    const hidden = [home, packageRoot, process.cwd(), ...roots.map((root) => root.path)];
    try {
      const folder = join(derivedFolder(this.settings), 'runtime');
      return { sandbox: await openBubblewrap(folder, { extra: sandbox.paths, hidden }), reason: null };
    } catch (error) {
      // A passing failure must not take every skill's programs away.
      if (!(error instanceof HubError) || before?.kind === 'bubblewrap') throw error;
      if (sandbox.kind) throw new HubError('BAD_SETTING', `SKILLHUB_SANDBOX asks for bubblewrap. ${error.message}`);
      return embedded(error.message);
    }
  }
}

const stampOf = ({ pathFolders = [] }: Sandbox) =>
  pathFolders.map((folder) => statSync(folder, { throwIfNoEntry: false })?.ctimeMs).join();
