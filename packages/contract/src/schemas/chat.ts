import { Type, type Static } from '@sinclair/typebox';
import { LIMITS } from '../limits';
import { Id, IsoTime, nullable } from './common';

export const ConversationId = Type.String({ minLength: 1, maxLength: 64 });
export const ByConversation = Type.Object({ conversationId: ConversationId });

export const ChatRequest = Type.Object({
  agentId: Id,
  message: Type.String({
    minLength: 1,
    maxLength: LIMITS.messageChars,
    pattern: '\\S',
    complaint: 'must not be blank',
  }),
  conversationId: Type.Optional(ConversationId),
});
export type ChatRequest = Static<typeof ChatRequest>;

/** What a provider attached, such as a signature, and insists on getting back. */
const Attached = Type.Optional(Type.Unknown());

export const ToolCall = Type.Object({
  id: Type.String(),
  name: Type.String(),
  args: Type.Unknown(),
  attached: Attached,
});
export type ToolCall = Static<typeof ToolCall>;

export const ChatMessage = Type.Union([
  Type.Object({ role: Type.Literal('user'), text: Type.String() }),
  Type.Object({
    role: Type.Literal('assistant'),
    text: Type.String(),
    toolCalls: Type.Array(ToolCall),
    reasoning: Type.Optional(Type.Array(Type.Object({ text: Type.String(), attached: Attached }))),
    cut: Type.Optional(Type.Union([Type.Literal('stopped'), Type.Literal('length')])),
  }),
  Type.Object({
    role: Type.Literal('tool'),
    callId: Type.String(),
    name: Type.String(),
    text: Type.String(),
    isError: Type.Boolean(),
    proposalId: Type.Optional(Id),
    skills: Type.Array(Type.Object({ id: Id, name: Type.String() }), { description: 'Whose text this holds' }),
  }),
  Type.Object({
    role: Type.Literal('error'),
    error: Type.String(),
    text: Type.String(),
    hint: Type.Optional(Type.String()),
  }),
]);
export type ChatMessage = Static<typeof ChatMessage>;

export const ConversationSummary = Type.Object({
  id: ConversationId,
  agentId: Id,
  title: Type.String(),
  updateTime: IsoTime,
});
export type ConversationSummary = Static<typeof ConversationSummary>;

export const Conversation = Type.Composite([
  ConversationSummary,
  Type.Object({
    messages: Type.Array(ChatMessage),
    draft: nullable(Type.String({ description: 'The reply so far, while a turn runs' })),
  }),
]);
export type Conversation = Static<typeof Conversation>;

export const ChatAgent = Type.Object({
  id: Id,
  name: Type.String(),
  description: Type.String(),
  model: nullable(Type.String({ description: 'Null when no model is set up' })),
  skillCount: Type.Integer(),
});
export type ChatAgent = Static<typeof ChatAgent>;

export const WorkspaceFile = Type.Object({ path: Type.String(), size: Type.Integer(), updateTime: IsoTime });
export type WorkspaceFile = Static<typeof WorkspaceFile>;
