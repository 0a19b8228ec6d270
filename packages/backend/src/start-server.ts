import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  DefaultConsoleLoggerFactory,
  destroyGlobalApplicationContext,
  HTTP_SERVER_KEY,
  initializeGlobalApplicationContext,
} from '@midwayjs/core';
import { HubError } from '@skillhub/contract';
import { COMPONENTS } from './components';
import { HubConfiguration } from './configuration';
import { ENTITIES } from './entities';
import { UserService } from './features/auth/user.service';
import { dataSourceOptions } from './platform/database/data-source-options';
import { BODY_LIMIT_MIB } from './platform/http/error.filter';
import { hostCheck } from './platform/http/guard-host';
import { prepareHome } from './platform/prepare-home';
import { publicUrlOf, type Settings } from './platform/settings';

export interface RunningServer {
  url: string;
  /** While there is no user: the one-time link that sets the admin's password. */
  setupUrl: string | undefined;
  stop(): Promise<void>;
}

/** Midway's default prints each route as it loads. */
class QuietLoggers extends DefaultConsoleLoggerFactory {
  override getLogger() {
    return { ...console, debug: () => {}, info: () => {} };
  }
}

/** Migrates the database, loads the library and the watched folders, and only then opens the port. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  prepareHome(settings.home);
  const container = await initializeGlobalApplicationContext({
    moduleDetector: false,
    loggerFactory: new QuietLoggers(),
    imports: [{ HubConfiguration, ...Object.fromEntries(COMPONENTS.map((component) => [component.name, component])) }],
    globalConfig: await midwayConfig(settings),
  });
  const stop = () => destroyGlobalApplicationContext(container);

  // Midway would listen by itself, but would neither wait for the port nor report that it is taken.
  const server = container.get<Server>(HTTP_SERVER_KEY);
  try {
    await once(server.listen(settings.port, settings.host), 'listening');
  } catch (cause) {
    await stop();
    const reason = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'it is in use' : String(cause);
    throw new HubError('BAD_SETTING', `Port ${settings.port} on ${settings.host} cannot be opened: ${reason}.`, {
      hint: 'Set SKILLHUB_PORT or SKILLHUB_HOST.',
    });
  }

  const url = publicUrlOf(settings, (server.address() as AddressInfo).port);
  const { setupToken } = await container.getAsync(UserService);
  return { url, setupUrl: setupToken && `${url}/setup#token=${setupToken}`, stop };
}

async function midwayConfig(settings: Settings) {
  const isOurs = hostCheck(settings);
  return {
    hub: settings,
    // Koa insists on keys for cookies, of which there are none.
    keys: randomUUID(),
    session: { enable: false },
    siteFile: { enable: false },
    // A chat turn or an install sends nothing until it is done.
    koa: { serverTimeout: 0 },
    bodyParser: { enableTypes: ['json'], jsonLimit: `${BODY_LIMIT_MIB}mb`, detectJSON: () => true },
    socketIO: {
      serveClient: false,
      allowRequest: (request: IncomingMessage, answer: (error: null, allowed: boolean) => void) =>
        answer(null, isOurs(request)),
    },
    typeorm: { allowExecuteMigrations: true, dataSource: { default: await dataSourceOptions(settings, ENTITIES) } },
  };
}
