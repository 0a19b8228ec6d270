import { Inject, OnWSMessage, WSController } from '@midwayjs/core';
import type { Context } from '@midwayjs/socketio';
import type { Static, TSchema } from '@sinclair/typebox';
import { ByConversation, ChatRequest, type Envelope, type User } from '@skillhub/contract';
import { succeed } from '../../platform/http/route';
import { reportFault } from '../../platform/report-fault';
import { validate } from '../../platform/validator';
import { SessionService } from '../auth/session.service';
import { ChatService } from './chat.service';

/** One for each socket. What a method returns is the event's acknowledgement. */
@WSController('/')
export class ChatSocket {
  @Inject() private ctx!: Context;
  @Inject() private sessions!: SessionService;
  @Inject() private chat!: ChatService;

  @OnWSMessage('chat_send')
  send(payload: unknown) {
    return this.answer(ChatRequest, payload, async (user, request) => {
      const { conversation } = await this.chat.send(user, request);
      return { ...conversation, conversationId: conversation.id };
    });
  }

  @OnWSMessage('chat_retry')
  retry(payload: unknown) {
    return this.answer(ByConversation, payload, (user, { conversationId }) => this.chat.retry(user, conversationId));
  }

  @OnWSMessage('chat_stop')
  stop(payload: unknown) {
    return this.answer(ByConversation, payload, (user, { conversationId }) => this.chat.stop(user, conversationId));
  }

  private async answer<Schema extends TSchema>(
    schema: Schema,
    payload: unknown,
    act: (user: User, request: Static<Schema>) => Promise<unknown>,
  ): Promise<Envelope<unknown>> {
    try {
      const { user } = await this.sessions.authorize(this.ctx.handshake.auth.token, 'member');
      return succeed((await act(user, validate(schema, payload))) ?? null);
    } catch (error) {
      return reportFault('A socket event', error).toFailure();
    }
  }
}
