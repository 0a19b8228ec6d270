import { randomUUID } from 'node:crypto';
import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type ChatMessage, type ConversationSummary, type MessageOf, type User } from '@skillhub/contract';
import { shorten } from '@skillhub/core';
import { Database } from '../../platform/database/database';
import { DraftEntity } from '../builder/builder.entities';
import { ConversationEntity, MessageEntity } from './chat.entities';

const TITLE_CHARS = 80;

/** Stored conversations. Only its owner can reach one, admins included. */
@Singleton()
export class ConversationService {
  @Inject() private database!: Database;
  /** Being deleted, and so closed to new work. */
  private readonly leaving = new Set<string>();

  async list(user: User): Promise<ConversationSummary[]> {
    const query = { where: { userId: user.id }, order: { updateTime: 'DESC' } } as const;
    return (await this.database.run((manager) => manager.find(ConversationEntity, query))).map(summarize);
  }

  /** Another's conversation looks like one that does not exist. */
  async owned(user: User, id: string): Promise<ConversationSummary> {
    const row = await this.database.run((manager) => manager.findOneBy(ConversationEntity, { id, userId: user.id }));
    if (!row || this.leaving.has(id)) throw new HubError('NOT_FOUND', 'You have no such conversation.');
    return summarize(row);
  }

  exists(id: string): Promise<boolean> {
    return this.database.run((manager) => manager.existsBy(ConversationEntity, { id }));
  }

  async create(user: User, agentId: number): Promise<ConversationSummary> {
    const row = {
      id: randomUUID(),
      userId: user.id,
      agentId,
      title: '',
      createTime: Date.now(),
      updateTime: Date.now(),
    };
    await this.database.run((manager) => manager.insert(ConversationEntity, row));
    return summarize(row);
  }

  /** The first message settles a conversation's title and its agent. */
  async settle(
    conversation: ConversationSummary,
    agentId: number,
    { text, files = [] }: MessageOf<'user'>,
  ): Promise<ConversationSummary> {
    assertWith(conversation, agentId);
    if (conversation.title) return conversation;
    const opening = text.trim() || files.map(({ path }) => path).join(', ');
    const title = shorten(opening.replace(/[\s\p{Cc}]+/gu, ' ').trim(), TITLE_CHARS) || '…';
    await this.database.run((manager) => manager.update(ConversationEntity, conversation.id, { agentId, title }));
    return { ...conversation, agentId, title };
  }

  async messages(conversationId: string): Promise<ChatMessage[]> {
    const query = { where: { conversationId }, order: { position: 'ASC' } } as const;
    return (await this.database.run((manager) => manager.find(MessageEntity, query))).map((row) => row.message);
  }

  append(conversationId: string, position: number, message: ChatMessage): Promise<void> {
    return this.database.transaction(async (manager) => {
      await this.database.insertMany(MessageEntity, [{ conversationId, position, message, createTime: Date.now() }]);
      await manager.update(ConversationEntity, { id: conversationId }, { updateTime: Date.now() });
    });
  }

  /** `halt` ends the work that would still add to it. */
  async remove(id: string, halt: () => Promise<void>): Promise<void> {
    this.leaving.add(id);
    try {
      await halt();
      await this.database.transaction(async (manager) => {
        await manager.delete(MessageEntity, { conversationId: id });
        await manager.delete(DraftEntity, { id });
        await manager.delete(ConversationEntity, { id });
      });
    } finally {
      this.leaving.delete(id);
    }
  }
}

export function assertWith({ title, agentId }: ConversationSummary, wanted: number): void {
  if (title && agentId !== wanted)
    throw new HubError('VALIDATION', 'That conversation is with another agent.', { hint: 'Start a new one.' });
}

function summarize({ id, agentId, title, updateTime }: ConversationEntity): ConversationSummary {
  return { id, agentId, title, updateTime: new Date(updateTime).toISOString() };
}
