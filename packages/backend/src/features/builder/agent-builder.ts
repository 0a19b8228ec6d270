import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ApplicationContext, Config, HTTP_SERVER_KEY, Inject, Singleton, type IMidwayContainer } from '@midwayjs/core';
import { BUILDER_PAGE, roleAllows, type User } from '@skillhub/contract';
import type { StackBuilder } from '@skillhub/core';
import { publicUrlOf, type Settings } from '../../platform/settings';
import type { LiveAgent } from '../agent/agent.service';
import { BuilderService } from './builder.service';
import { DraftService } from './draft.service';

/** The part of the builder that `skill_stack` gets. It cannot try, install or contact anything. */
@Singleton()
export class AgentBuilder {
  @Inject() private builder!: BuilderService;
  @Inject() private drafts!: DraftService;
  @Config('hub') private settings!: Settings;
  @ApplicationContext() private container!: IMidwayContainer;

  of(agent: LiveAgent, conversationId: string | undefined, user: User | undefined): StackBuilder {
    return {
      seesAll: !!user && roleAllows(user.role, 'operator'),
      recommend: (plan) => this.builder.build({ ...plan, stackId: agent.stackId ?? undefined }),
      leave: async (plan) => {
        const id = conversationId ?? `agent-${agent.id}`;
        await this.drafts.save({ id, plan, agentId: agent.id, agent: agent.name, user: user?.username ?? null });
        const { port } = this.container.get<Server>(HTTP_SERVER_KEY).address() as AddressInfo;
        return `${publicUrlOf(this.settings, port)}${BUILDER_PAGE}?draft=${id}`;
      },
    };
  }
}
