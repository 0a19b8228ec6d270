import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Config, Inject, Singleton } from '@midwayjs/core';
import { Mutex, Semaphore } from 'async-mutex';
import { HubError } from '@skillhub/contract';
import { FilePool, runBash, SkillView, type ToolOutput, type ToolScope } from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';
import { AgentService, type LiveAgent } from '../agent/agent.service';
import { ContentStore } from '../skill/content-store';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SandboxService } from './sandbox.service';
import { SecretService } from './secret.service';
import { derivedFolder, Workspaces } from './workspaces';

/** For unsaved settings, which an admin tries in the editor. */
const DRAFT = 0;

/** Runs agents' commands, and keeps each agent's view of its skills ready for the next one. */
@Singleton()
export class ShellService {
  @Inject() private sandboxes!: SandboxService;
  @Inject() private secrets!: SecretService;
  @Inject() private agents!: AgentService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private contents!: ContentStore;
  @Inject() private workspaces!: Workspaces;
  @Config('hub') private settings!: Settings;
  private readonly views = new Map<number, SkillView>();
  /** Each command may use all the memory of its limit. */
  private readonly slots = new Semaphore(Math.max(8, availableParallelism()));
  /** Drafts share a view, so they take turns. */
  private readonly drafts = new Mutex();
  private draft: LiveAgent | undefined;
  private pool!: FilePool;
  private refreshing: NodeJS.Timeout | undefined;

  start(): void {
    this.pool = new FilePool(join(derivedFolder(this.settings), 'files'), (file) => this.contents.bytes(file));
    const refreshSoon = () => (this.refreshing ??= setTimeout(() => this.refresh()).unref());
    this.loader.onPublish(refreshSoon);
    this.agents.onChange((removed) => {
      refreshSoon();
      for (const id of removed)
        this.workspaces
          .scratch(id)
          .destroy()
          .catch((error: unknown) => logFault('Removing a workspace', error));
    });
    refreshSoon();
  }

  /** `scope` is asked again when the command's turn comes, which may be a while. */
  run(command: string, scope: () => ToolScope & { agent: LiveAgent }): Promise<ToolOutput> {
    const { agent, workspace, signal } = scope();
    const isDraft = !this.agents.isSaved(agent);
    let started = false;
    const start = () => {
      if (signal.aborted) throw stopped();
      started = true;
      const now = scope();
      if (!now.agent.tools.includes('bash')) throw new HubError('FORBIDDEN', 'The tool "bash" was taken away.');
      if (isDraft) this.draft = now.agent;
      const view = this.viewOf(isDraft ? DRAFT : now.agent.id);
      const { limits } = this.settings.sandbox;
      return runBash(command, now, { sandbox: this.sandboxes.sandbox, view, secrets: this.secrets.values, limits });
    };
    const inTurn = () => workspace.exclusive(() => this.slots.runExclusive(start));
    const result = isDraft ? this.drafts.runExclusive(inTurn) : inTurn();
    // Stop must not wait for other people's commands.
    const finished = new AbortController();
    const gaveUp = once(signal, 'abort', { signal: finished.signal }).then(() =>
      started ? result : Promise.reject(stopped()),
    );
    return Promise.race([result, gaveUp]).finally(() => finished.abort());
  }

  private viewOf(key: number): SkillView {
    let view = this.views.get(key);
    if (!view) {
      view = new SkillView(join(derivedFolder(this.settings), 'views', String(key)), {
        pool: this.pool,
        files: ({ id, revision }) => this.contents.files(id, revision),
        onFault: (path, error) => logFault(`Copying ${path} for the sandbox`, error),
      });
      this.views.set(key, view);
    }
    return view;
  }

  /** This also takes a skill from under a command that is running. */
  private refresh(): void {
    this.refreshing = undefined;
    const running = new Map(
      this.agents.all.filter(({ tools }) => tools.includes('bash')).map((agent) => [agent.id, agent]),
    );
    if (this.draft && this.drafts.isLocked()) running.set(DRAFT, this.draft);
    for (const key of new Set([...running.keys(), ...this.views.keys()])) {
      const [agent, view] = [running.get(key), this.viewOf(key)];
      (agent ? view.show(agent, this.loader.catalogue) : view.clear()).catch((error: unknown) =>
        logFault('Preparing a sandbox', error),
      );
    }
  }
}

const stopped = () => new HubError('CANCELLED', 'The command was stopped before it began.');
