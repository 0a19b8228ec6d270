import { join } from 'node:path';
import { Config, Inject, Singleton } from '@midwayjs/core';
import {
  chooseInstallers,
  EnvironmentStore,
  firstError,
  isInstallable,
  usablePart,
  type Contents,
  type Environment,
  type Skill,
  type StoredEnvironment,
} from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';
import { SandboxService } from '../sandbox/sandbox.service';
import { SkillLoaderService } from '../skill/skill-loader.service';

/** Long enough for an Undo; and for a watched folder, for a checkout or a copy that replaces it. */
const GRACE_MS = { vanished: 600_000, other: 20_000 };

/** Keeps each skill's environment, publishes those that can be used, and collects the rest. */
@Singleton()
export class EnvironmentService {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private sandboxes!: SandboxService;
  @Config('hub') private settings!: Settings;
  private store!: EnvironmentStore;
  private stored = new Map<number, StoredEnvironment>();
  private readonly doomed = new Map<number, NodeJS.Timeout>();

  async start(): Promise<void> {
    this.store = new EnvironmentStore(join(this.settings.home, 'environments'));
    this.stored = await this.store.load();
    for (const id of this.stored.keys()) if (!isWanted(this.loader.catalogue.byId.get(id))) await this.collect(id);
    this.publish();
    this.sandboxes.onProbe(() => this.publish());
    this.loader.onChange((skill, before) => {
      // Not from within the publishing of that change, whose other listeners have yet to hear of it.
      if (this.stored.has(skill.id) && isWanted(skill) !== isWanted(before)) queueMicrotask(() => this.publish());
    });
  }

  /** The one in use, with only the packages that can be run. */
  inUse(skillId: number): StoredEnvironment | undefined {
    const [stored, usable] = [this.stored.get(skillId), this.loader.catalogue.setup.environments.get(skillId)];
    return stored && usable && { ...stored, packages: stored.packages.filter((one) => usable.packages.includes(one)) };
  }

  /** The previous one stays in use until `fill` has succeeded. */
  async replace(skillId: number, fill: (folder: string) => Promise<Contents>): Promise<void> {
    const made = await this.store.create(skillId, fill);
    const previous = this.stored.get(skillId);
    this.stored.set(skillId, made);
    this.publish();
    await this.remove(previous);
  }

  private publish(): void {
    const environments = new Map<number, Environment>();
    for (const [id, stored] of this.stored) {
      const skill = this.loader.catalogue.byId.get(id);
      if (isWanted(skill)) {
        clearTimeout(this.doomed.get(id));
        this.doomed.delete(id);
        const usable = usablePart(stored, this.sandboxes.sandbox);
        if (usable) environments.set(id, usable);
      } else if (!this.doomed.has(id)) {
        const grace = GRACE_MS[skill?.trashed === 'vanished' ? 'vanished' : 'other'];
        this.doomed.set(id, setTimeout(() => void this.collect(id), grace).unref());
      }
    }
    this.loader.publishSetup({ environments });
  }

  private collect(skillId: number): Promise<void> {
    const stored = this.stored.get(skillId);
    this.stored.delete(skillId);
    this.doomed.delete(skillId);
    return this.remove(stored);
  }

  private async remove(stored: StoredEnvironment | undefined): Promise<void> {
    if (stored) await this.store.remove(stored).catch((error: unknown) => logFault('Removing packages', error));
  }
}

/** What an invalid skill declares is not known, so it keeps what it has. */
const isWanted = (skill: Skill | undefined): boolean =>
  skill?.trashed === null &&
  (firstError(skill.diagnostics) !== undefined || chooseInstallers(skill.manifest).some(isInstallable));
