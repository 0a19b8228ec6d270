import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { destroyGlobalApplicationContext, HTTP_SERVER_KEY } from '@midwayjs/core';
import { HubError } from '@skillhub/contract';
import { startVetThread } from '@skillhub/core';
import { boot } from './boot';
import { HubConfiguration } from './configuration';
import { UserService } from './features/auth/user.service';
import { LockExporter } from './features/skill/lock-exporter';
import { markServer } from './platform/server-marker';
import { publicUrlOf, type Settings } from './platform/settings';

export interface RunningServer {
  url: string;
  /** While there is no user: the one-time link that sets the admin's password. */
  setupUrl: string | undefined;
  /** How many skills of the lock file the library lacks, and `skillhub restore` could fetch. */
  restorable: number;
  stop(): Promise<void>;
}

/** Migrates the database, loads the library and the watched folders, and only then opens the port. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  startVetThread();
  const container = await boot(settings, HubConfiguration);

  // Midway would listen by itself, but would neither wait for the port nor report that it is taken.
  const server = container.get<Server>(HTTP_SERVER_KEY);
  function stop() {
    // The server closes only when its connections have, and a busy client would keep one open for good.
    server.prependListener('request', (_, response) => response.setHeader('connection', 'close'));
    return destroyGlobalApplicationContext(container);
  }
  try {
    await once(server.listen(settings.port, settings.host), 'listening');
  } catch (cause) {
    await stop();
    const reason = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'it is in use' : String(cause);
    throw new HubError('BAD_SETTING', `Port ${settings.port} on ${settings.host} cannot be opened: ${reason}.`, {
      hint: 'Set SKILLHUB_PORT or SKILLHUB_HOST.',
    });
  }

  const { port } = server.address() as AddressInfo;
  const url = publicUrlOf(settings, port);
  const unmark = markServer(settings, port);
  const { setupToken } = await container.getAsync(UserService);
  const { restorable } = await container.getAsync(LockExporter);
  return {
    url,
    restorable,
    setupUrl: setupToken && `${url}/setup#token=${setupToken}`,
    stop: () => stop().finally(unmark),
  };
}
