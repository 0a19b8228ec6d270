import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { DefaultConsoleLoggerFactory, initializeGlobalApplicationContext, type IMidwayContainer } from '@midwayjs/core';
import { COMPONENTS } from './components';
import { ENTITIES } from './entities';
import { dataSourceOptions } from './platform/database/data-source-options';
import { BODY_LIMIT_MIB } from './platform/http/error.filter';
import { hostCheck } from './platform/http/guard-host';
import { prepareHome } from './platform/prepare-home';
import type { Settings } from './platform/settings';

/** Midway's default prints each route as it loads. */
class QuietLoggers extends DefaultConsoleLoggerFactory {
  private readonly quiet = { ...console, debug: () => {}, info: () => {} };

  override getLogger() {
    return this.quiet;
  }
}

/** Migrates the database and wires up the services. Only `configuration` starts anything. */
export async function boot(settings: Settings, configuration: new () => object): Promise<IMidwayContainer> {
  prepareHome(settings.home);
  return initializeGlobalApplicationContext({
    moduleDetector: false,
    loggerFactory: new QuietLoggers(),
    imports: [Object.fromEntries([configuration, ...COMPONENTS].map((component) => [component.name, component]))],
    globalConfig: await midwayConfig(settings),
  });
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
