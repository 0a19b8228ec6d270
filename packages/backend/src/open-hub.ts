import { Configuration, destroyGlobalApplicationContext, type ILifeCycle, type IMidwayContainer } from '@midwayjs/core';
import * as koa from '@midwayjs/koa';
import * as socketio from '@midwayjs/socketio';
import * as typeorm from '@midwayjs/typeorm';
import { boot } from './boot';
import { AgentService } from './features/agent/agent.service';
import { SkillLoaderService } from './features/skill/skill-loader.service';
import type { Settings } from './platform/settings';

export interface OpenHub {
  get<Service>(service: new () => Service): Promise<Service>;
  close(): Promise<void>;
}

/** Stands in for `HubConfiguration`, none of which runs: a server may be using the same home and database. */
@Configuration({ imports: [koa, socketio, typeorm] })
class CommandConfiguration implements ILifeCycle {
  async onReady(container: IMidwayContainer): Promise<void> {
    await (await container.getAsync(SkillLoaderService)).load();
    await (await container.getAsync(AgentService)).load();
  }
}

/** The database and services, for a command. Opening listens on nothing, and watches, clears and exports nothing. */
export async function openHub(settings: Settings): Promise<OpenHub> {
  const container = await boot(settings, CommandConfiguration);
  return { get: (service) => container.getAsync(service), close: () => destroyGlobalApplicationContext(container) };
}
