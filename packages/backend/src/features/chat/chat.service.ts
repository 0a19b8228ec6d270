import { setImmediate } from 'node:timers/promises';
import { Inject, Singleton } from '@midwayjs/core';
import {
  HubError,
  type ChatEvent,
  type ChatMessage,
  type ChatRequest,
  type Conversation,
  type ConversationSummary,
  type MessageOf,
  type ToolCall,
  type User,
} from '@skillhub/contract';
import { invokeSkill, loadedSkills, prepareRequest, runTool, runTurn } from '@skillhub/core';
import { Broadcaster } from '../../platform/broadcaster';
import { logFault, reportFault } from '../../platform/report-fault';
import { AgentService, type LiveAgent } from '../agent/agent.service';
import { ProviderService, type ChatModel } from '../agent/provider.service';
import { Workspaces } from '../sandbox/workspaces';
import { ChatFilesService } from './chat-files.service';
import { ContextSizes } from './context-sizes';
import { assertWith, ConversationService } from './conversation.service';
import { ToolScopes } from './tool-scopes';

interface Stoppable {
  abort: AbortController;
  ended: Promise<unknown>;
}

interface RunningTurn extends Stoppable {
  user: User;
  conversation: ConversationSummary;
  /** These two move together, so that a console that asks mid-turn can go on from the events that follow. */
  messages: ChatMessage[];
  draft: string;
  loaded: Promise<unknown>;
}

export interface StartedTurn {
  conversation: ConversationSummary;
  /** The agent's last words. A failure is also stored in the conversation, so this may be left unawaited. */
  reply: Promise<string>;
}

/** Runs turns, for Socket.IO and REST alike. A turn goes on when its caller leaves; only Stop ends it. */
@Singleton()
export class ChatService {
  @Inject() private conversations!: ConversationService;
  @Inject() private agents!: AgentService;
  @Inject() private scopes!: ToolScopes;
  @Inject() private workspaces!: Workspaces;
  @Inject() private files!: ChatFilesService;
  @Inject() private sizes!: ContextSizes;
  @Inject() private providers!: ProviderService;
  @Inject() private broadcaster!: Broadcaster;
  private readonly running = new Map<string, RunningTurn>();
  /** Tool calls outside a turn, with the conversation of each. */
  private readonly trials = new Map<Stoppable, string | undefined>();

  /** Resolves once the message is stored. */
  async send(
    user: User,
    { agentId, message: text, files: paths = [], conversationId }: ChatRequest,
  ): Promise<StartedTurn> {
    if (!text.trim() && paths.length === 0) throw new HubError('VALIDATION', '"message" must not be blank.');
    const known = conversationId === undefined ? undefined : await this.conversations.owned(user, conversationId);
    if (known) {
      assertWith(known, agentId);
      this.assertIdle(known.id);
    }
    const endpoint = await this.endpointOf(agentId);
    const files = paths.length ? await this.files.pick(user, known?.id, paths) : undefined;
    const skill = await invokeSkill(text, this.scopes.of(this.agents.withId(agentId)));
    const conversation = known ?? (await this.conversations.create(user, agentId));
    return this.begin(user, { ...conversation, agentId }, endpoint, { role: 'user', text, files, skill });
  }

  async retry(user: User, conversationId: string): Promise<void> {
    const conversation = await this.conversations.owned(user, conversationId);
    await this.begin(user, conversation, await this.endpointOf(conversation.agentId));
  }

  async stop(user: User, conversationId: string): Promise<void> {
    await this.haltIn((await this.conversations.owned(user, conversationId)).id);
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.running.values(), ...this.trials.keys()].map(halt));
  }

  /** One tool call, through the same code as a turn's. It adds nothing to the conversation. */
  async tryTool(user: User, agent: LiveAgent, { name, args }: Omit<ToolCall, 'id'>, conversationId?: string) {
    const id = conversationId && (await this.conversations.owned(user, conversationId)).id;
    const loaded = loadedSkills(id ? await this.conversations.messages(id) : []);
    const conversation = id ? { id, userId: user.id } : null;
    // Nothing would stop this, and a signal would slow every read.
    if (name !== 'bash' && !id) return runTool(name, args, this.scopes.of(agent, null, loaded, undefined, user));
    const abort = new AbortController();
    const result = runTool(name, args, this.scopes.of(agent, conversation, loaded, abort.signal, user));
    const trial = { abort, ended: result.catch(() => {}) };
    this.trials.set(trial, id);
    return result.finally(() => this.trials.delete(trial));
  }

  async read(user: User, conversationId: string): Promise<Conversation> {
    const conversation = await this.conversations.owned(user, conversationId);
    const turn = this.running.get(conversation.id);
    if (!turn) return { ...conversation, messages: await this.conversations.messages(conversation.id), draft: null };
    await turn.loaded;
    return {
      ...conversation,
      messages: [...turn.messages],
      draft: this.running.has(conversation.id) ? turn.draft : null,
    };
  }

  async remove(user: User, conversationId: string): Promise<void> {
    const { id } = await this.conversations.owned(user, conversationId);
    await this.conversations.remove(id, () => this.haltIn(id));
    await this.workspaces.of(id).destroy();
  }

  private async haltIn(id: string): Promise<void> {
    const trials = [...this.trials].flatMap(([trial, within]) => (within === id ? trial : []));
    await Promise.all([this.running.get(id), ...trials].map(halt));
  }

  private assertIdle(id: string): void {
    if (this.running.has(id))
      throw new HubError('CHAT_BUSY', 'The agent is still answering in this conversation.', {
        hint: 'Wait, or stop it.',
      });
  }

  private endpointOf(agentId: number): Promise<ChatModel> {
    return this.providers.endpoint(this.agents.withId(agentId).providerId);
  }

  private async begin(
    user: User,
    conversation: ConversationSummary,
    endpoint: ChatModel,
    message?: MessageOf<'user'>,
  ): Promise<StartedTurn> {
    this.assertIdle(conversation.id);
    const idle = Promise.resolve();
    const turn: RunningTurn = {
      user,
      conversation,
      abort: new AbortController(),
      messages: [],
      draft: '',
      loaded: idle,
      ended: idle,
    };
    this.running.set(conversation.id, turn);
    turn.loaded = this.open(turn, message);
    const reply = turn.loaded
      .then(() => this.run(turn, endpoint, message !== undefined))
      .finally(() => this.running.delete(conversation.id));
    turn.ended = reply.catch(() => {});
    await turn.loaded;
    return { conversation: turn.conversation, reply };
  }

  private async open(turn: RunningTurn, message: MessageOf<'user'> | undefined): Promise<void> {
    const { id, agentId } = turn.conversation;
    // It may have been deleted, or begun elsewhere, while the message waited for its files.
    const stored = await this.conversations.owned(turn.user, id);
    turn.conversation = message ? await this.conversations.settle(stored, agentId, message) : stored;
    turn.messages = await this.conversations.messages(id);
    const last = turn.messages.at(-1);
    if (message) {
      const scope = this.scopes.of(this.agents.withId(agentId));
      await this.store(turn, await prepareRequest(message, turn.messages, scope));
    } else if (!last || (last.role === 'assistant' && last.toolCalls.length === 0))
      throw new HubError('VALIDATION', 'There is no unanswered message to try again.');
  }

  private async run(turn: RunningTurn, endpoint: ChatModel, hasNewMessage: boolean): Promise<string> {
    const { id, agentId } = turn.conversation;
    const record = async (message: ChatMessage) => {
      await this.store(turn, message);
      this.announceLast(turn);
    };
    // The caller's acknowledgement, which names the conversation, goes out first.
    await setImmediate();
    if (hasNewMessage) this.announceLast(turn);
    try {
      return await runTurn({
        endpoint,
        contextSize: this.sizes.of(endpoint, id),
        messages: turn.messages,
        scope: () =>
          this.scopes.of(
            this.agents.withId(agentId),
            { id, userId: turn.user.id },
            loadedSkills(turn.messages),
            turn.abort.signal,
            turn.user,
          ),
        record,
        watchFiles: (work) => this.files.watch(id, work),
        onText: (text) => {
          turn.draft += text;
          this.emit(turn, { type: 'delta', text });
        },
        signal: turn.abort.signal,
      });
    } catch (thrown) {
      const { code, message, hint } = reportFault('A chat turn', thrown);
      await record({ role: 'error', error: code, text: message, hint }).catch((error: unknown) =>
        logFault('Storing a failure', error),
      );
      throw new HubError(code, message, { hint, data: { conversationId: id } });
    } finally {
      this.emit(turn, { type: 'done' });
    }
  }

  private async store(turn: RunningTurn, message: ChatMessage): Promise<void> {
    await this.conversations.append(turn.conversation.id, turn.messages.length, message);
    turn.messages.push(message);
    turn.draft = '';
  }

  private announceLast(turn: RunningTurn): void {
    const index = turn.messages.length - 1;
    const message = turn.messages[index];
    if (message) this.emit(turn, { type: 'message', index, message });
  }

  private emit({ user, conversation }: RunningTurn, event: ChatEvent): void {
    this.broadcaster.to(`user:${user.id}`).emit('chat_event', { conversationId: conversation.id, ...event });
  }
}

async function halt(work: Stoppable | undefined): Promise<void> {
  work?.abort.abort();
  await work?.ended;
}
