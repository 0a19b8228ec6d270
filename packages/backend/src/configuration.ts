import { constants } from 'node:zlib';
import {
  App,
  Config,
  Configuration,
  type CommonMiddleware,
  type ILifeCycle,
  type IMidwayContainer,
} from '@midwayjs/core';
import * as koa from '@midwayjs/koa';
import * as socketio from '@midwayjs/socketio';
import * as typeorm from '@midwayjs/typeorm';
import compress from 'koa-compress';
import { AgentService } from './features/agent/agent.service';
import { AccessLedger } from './features/auth/access-ledger';
import { guardRoutes } from './features/auth/guard-routes';
import { SessionService } from './features/auth/session.service';
import { SocketGuard } from './features/auth/socket-guard';
import { UserService } from './features/auth/user.service';
import { ChatService } from './features/chat/chat.service';
import { FolderWatchService } from './features/folders/folder-watch.service';
import { GitSourceService } from './features/install/git-source.service';
import { JobService } from './features/install/job.service';
import { UploadService } from './features/install/upload.service';
import { ReadCounter } from './features/insight/read-counter';
import { OutsideCatalogue } from './features/outside/outside-catalogue';
import { SubscriptionService } from './features/outside/subscription.service';
import { PackageService } from './features/packages/package.service';
import { SandboxService } from './features/sandbox/sandbox.service';
import { SecretService } from './features/sandbox/secret.service';
import { ShellService } from './features/sandbox/shell.service';
import { Workspaces } from './features/sandbox/workspaces';
import { LibraryIndex } from './features/search/library-index';
import { MeaningService } from './features/search/meaning/meaning.service';
import { LockExporter } from './features/skill/lock-exporter';
import { SkillLoaderService } from './features/skill/skill-loader.service';
import { ArrivalService } from './features/stack/arrival.service';
import { RecallService } from './features/stack/recall.service';
import { StackStore } from './features/stack/stack-store';
import { UpdateCheckService } from './features/update/update-check.service';
import { ErrorFilter, logConnectionFault } from './platform/http/error.filter';
import { guardHost } from './platform/http/guard-host';
import { serveConsole } from './platform/http/serve-console';
import type { Settings } from './platform/settings';

/** The composition root: what a request passes through, and the order in which things start and stop. */
@Configuration({ imports: [koa, socketio, typeorm] })
export class HubConfiguration implements ILifeCycle {
  @App('koa') private app!: koa.Application;
  @Config('hub') private settings!: Settings;

  async onReady(container: IMidwayContainer): Promise<void> {
    const sessions = await container.getAsync(SessionService);
    this.app.useFilter(ErrorFilter);
    this.app.removeAllListeners('error').on('error', logConnectionFault);
    // Ahead of the body parser, so that nothing is read from a caller who is turned away.
    const front: unknown[] = [
      guardHost(this.settings),
      compress({ threshold: 32 * 1024, br: false, zstd: false, gzip: { level: constants.Z_BEST_SPEED } }),
      serveConsole(this.settings.consoleFolder),
      guardRoutes(sessions),
    ];
    this.app.getMiddleware().insertFirst(front as CommonMiddleware<koa.Context, unknown, unknown>[]);
    (await container.getAsync(SocketGuard)).start();
    await (await container.getAsync(AccessLedger)).watch();

    (await container.getAsync(Workspaces)).start();
    await (await container.getAsync(SandboxService)).start();
    await (await container.getAsync(SecretService)).load();

    const loader = await container.getAsync(SkillLoaderService);
    await loader.load();
    await (await container.getAsync(LockExporter)).exportAll(loader.catalogue);
    await (await container.getAsync(UserService)).start();
    await (await container.getAsync(AgentService)).load();
    await (await container.getAsync(StackStore)).load();
    await (await container.getAsync(GitSourceService)).start();
    await (await container.getAsync(UploadService)).start();
    await (await container.getAsync(FolderWatchService)).start();
    (await container.getAsync(LibraryIndex)).start();
    await (await container.getAsync(MeaningService)).start();
    await (await container.getAsync(PackageService)).start();
    (await container.getAsync(ArrivalService)).start();
    (await container.getAsync(RecallService)).start();
    (await container.getAsync(ShellService)).start();
    (await container.getAsync(ReadCounter)).start();
    (await container.getAsync(UpdateCheckService)).startSchedule();
    await (await container.getAsync(SubscriptionService)).start();
  }

  async onStop(container: IMidwayContainer): Promise<void> {
    (await container.getAsync(UpdateCheckService)).stopSchedule();
    (await container.getAsync(AccessLedger)).stop();
    await (await container.getAsync(SubscriptionService)).stop();
    await (await container.getAsync(JobService)).stop();
    await (await container.getAsync(ChatService)).stopAll();
    await (await container.getAsync(FolderWatchService)).stop();
    await (await container.getAsync(MeaningService)).stop();
    await (await container.getAsync(LibraryIndex)).index.close();
    await (await container.getAsync(OutsideCatalogue)).index.close();
    await (await container.getAsync(PackageService)).stop();
    await (await container.getAsync(ReadCounter)).stop();
    (await container.getAsync(SandboxService)).stop();
  }
}
