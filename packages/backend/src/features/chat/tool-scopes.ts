import { join } from 'node:path';
import { Config, Inject, Singleton } from '@midwayjs/core';
import type { Proposal } from '@skillhub/contract';
import type { ToolScope } from '@skillhub/core';
import type { Settings } from '../../platform/settings';
import type { LiveAgent } from '../agent/agent.service';
import { AgentWritesService } from '../proposal/agent-writes.service';
import { SkillLoaderService } from '../skill/skill-loader.service';

/** Gathers what an agent's tools may touch, as it is right now. */
@Singleton()
export class ToolScopes {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private writes!: AgentWritesService;
  @Config('hub') private settings!: Settings;

  /** Without a conversation, the workspace is the agent's scratch one. */
  of(agent: LiveAgent, conversation: Proposal['conversation']): ToolScope {
    const { catalogue, index } = this.loader;
    const workspace = this.workspace(conversation?.id ?? `scratch-${agent.id}`);
    return {
      agent,
      catalogue,
      index,
      store: this.loader,
      workspace,
      manage: (args) => this.writes.manage(args, { agent, conversation }),
    };
  }

  /** `id` must be one that the server made. */
  workspace(id: string): string {
    return join(this.settings.home, 'workspaces', id);
  }
}
