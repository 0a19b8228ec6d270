import { Inject, Singleton } from '@midwayjs/core';
import type { Proposal, User } from '@skillhub/contract';
import type { LoadedSkills, ToolScope } from '@skillhub/core';
import { AgentService, type LiveAgent } from '../agent/agent.service';
import { AgentBuilder } from '../builder/agent-builder';
import { ReadCounter } from '../insight/read-counter';
import { AgentWritesService } from '../proposal/agent-writes.service';
import { SecretService } from '../sandbox/secret.service';
import { ShellService } from '../sandbox/shell.service';
import { Workspaces } from '../sandbox/workspaces';
import { LibraryIndex } from '../search/library-index';
import { SkillLoaderService } from '../skill/skill-loader.service';

const NEVER = new AbortController().signal;

/** Gathers what an agent's tools may touch, as it is right now. */
@Singleton()
export class ToolScopes {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private library!: LibraryIndex;
  @Inject() private agents!: AgentService;
  @Inject() private writes!: AgentWritesService;
  @Inject() private workspaces!: Workspaces;
  @Inject() private shell!: ShellService;
  @Inject() private secrets!: SecretService;
  @Inject() private reads!: ReadCounter;
  @Inject() private builder!: AgentBuilder;

  /** Without a conversation, the workspace is the agent's scratch one. `user` is whoever is chatting. */
  of(
    agent: LiveAgent,
    conversation: Proposal['conversation'] = null,
    loaded: LoadedSkills = new Map(),
    signal = NEVER,
    user?: User,
  ): ToolScope & { agent: LiveAgent } {
    const isSaved = this.agents.isSaved(agent);
    const later = () => this.of(isSaved ? this.agents.withId(agent.id) : agent, conversation, loaded, signal);
    return {
      agent,
      catalogue: this.loader.catalogue,
      store: this.loader,
      index: this.library.index,
      workspace: conversation ? this.workspaces.of(conversation.id) : this.workspaces.scratch(agent.id),
      loaded,
      signal,
      countRead: (skill) => isSaved && this.reads.count(skill.id, agent.id),
      mask: (text) => this.secrets.masker(agent)(text),
      bash: (command) => this.shell.run(command, later),
      manage: (args) => this.writes.manage(args, { agent, conversation }),
      builder: () => this.builder.of(agent, conversation?.id, user),
    };
  }
}
