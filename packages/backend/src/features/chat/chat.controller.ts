import { Inject } from '@midwayjs/core';
import { api, type ChatRequest, type In } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { AgentRuntimeService } from '../agent/agent-runtime.service';
import { AgentService } from '../agent/agent.service';
import { providerFor, ProviderService } from '../agent/provider.service';
import { ChatService } from './chat.service';
import { ConversationService } from './conversation.service';

@ApiController()
export class ChatController {
  @Inject() private chat!: ChatService;
  @Inject() private conversations!: ConversationService;
  @Inject() private agents!: AgentService;
  @Inject() private runtime!: AgentRuntimeService;
  @Inject() private providers!: ProviderService;

  @Route(api.chatAgents)
  async chatAgents() {
    const providers = await this.providers.list();
    return this.agents.all.map((agent) => ({
      id: agent.id,
      name: agent.name,
      description: agent.description,
      model: providerFor(providers, agent.providerId)?.model ?? null,
      skillCount: this.runtime.skillCount(agent),
      readsFiles: agent.tools.includes('bash') || agent.tools.includes('read_file'),
    }));
  }

  @Route(api.chatSkills)
  skills({ agentId }: In<'chatSkills'>) {
    return this.runtime.invocable(this.agents.withId(agentId));
  }

  @Route(api.chatCreate)
  async create({ agentId }: In<'chatCreate'>, { user }: Caller) {
    return { conversationId: (await this.conversations.create(user, this.agents.withId(agentId).id)).id };
  }

  @Route(api.chatSend)
  async send(request: ChatRequest, { user }: Caller) {
    const { conversation, reply } = await this.chat.send(user, request);
    return { conversationId: conversation.id, text: await reply };
  }

  @Route(api.chatStop)
  stop({ conversationId }: In<'chatStop'>, { user }: Caller) {
    return this.chat.stop(user, conversationId);
  }

  @Route(api.chatList)
  list(_: In<'chatList'>, { user }: Caller) {
    return this.conversations.list(user);
  }

  @Route(api.chatInfo)
  info({ conversationId }: In<'chatInfo'>, { user }: Caller) {
    return this.chat.read(user, conversationId);
  }

  @Route(api.chatDelete)
  remove({ conversationId }: In<'chatDelete'>, { user }: Caller) {
    return this.chat.remove(user, conversationId);
  }

  /** One tool call as the agent, through the same code as a turn. */
  @Route(api.agentTool)
  async tool({ id, draft, name, args = {}, conversationId }: In<'agentTool'>, { user }: Caller) {
    const { text, isError } = await this.chat.tryTool(
      user,
      this.agents.drafted(id, draft),
      { name, args },
      conversationId,
    );
    return { text, isError };
  }
}
