import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Config, Inject, Singleton } from '@midwayjs/core';
import { Semaphore } from 'async-mutex';
import type { Trial } from '@skillhub/contract';
import { canBeTried, reason, runTrial, type Contender, type FileContent } from '@skillhub/core';
import { Database } from '../../platform/database/database';
import { reportFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';
import { SandboxService } from '../sandbox/sandbox.service';
import { derivedFolder } from '../sandbox/workspaces';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { TrialEntity } from './builder.entities';

/** Runs safe trials, and keeps the last one of each fingerprint. */
@Singleton()
export class SafeTrials {
  @Inject() private database!: Database;
  @Inject() private sandboxes!: SandboxService;
  @Inject() private loader!: SkillLoaderService;
  @Config('hub') private settings!: Settings;
  private readonly slots = new Semaphore(4);

  async recorded(fingerprint: string): Promise<Trial | undefined> {
    const sql = 'SELECT trial FROM netaclaw_trial WHERE fingerprint = ?';
    const [row] = await this.database.read<{ trial: string }>(sql, [fingerprint]);
    return row && (JSON.parse(row.trial) as Trial);
  }

  /** Does nothing for a skill that failed a gate. A fault of the sandbox's is recorded as no run, not as the skill's failure. */
  async run(contender: Contender, readTree: () => Promise<FileContent[]>): Promise<void> {
    if (!canBeTried(contender)) return;
    const { id, fingerprint } = contender.skill;
    const trial = await this.slots
      .runExclusive(async () =>
        runTrial(contender, await readTree(), {
          sandbox: this.sandboxes.sandbox,
          limits: this.settings.sandbox.limits,
          folder: join(derivedFolder(this.settings), 'trials', randomUUID()),
          environment: this.loader.catalogue.setup.environments.get(id),
        }),
      )
      .catch((error: unknown): Trial => {
        const why = reason('trial-unavailable', { problem: reportFault('A trial', error).message });
        return { result: 'not-run', time: new Date().toISOString(), reason: why, runs: [] };
      });
    await this.database.run((manager) => manager.upsert(TrialEntity, { fingerprint, trial }, ['fingerprint']));
  }
}
