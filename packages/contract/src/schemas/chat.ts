import { Type, type Static } from '@sinclair/typebox';
import { LIMITS } from '../limits';
import { Id, IsoTime, nullable, Strings } from './common';
import { GateResult } from './gate';

export const ConversationId = Type.String({ minLength: 1, maxLength: 64 });
export const ByConversation = Type.Object({ conversationId: ConversationId });

export const WorkspaceFile = Type.Object({ path: Type.String(), size: Type.Integer(), updateTime: IsoTime });
export type WorkspaceFile = Static<typeof WorkspaceFile>;

const FilePath = Type.String({ minLength: 1, maxLength: 4096, description: 'Within the workspace' });
export const ByChatFile = Type.Object({ conversationId: ConversationId, path: FilePath });

/** What one tool call did to the workspace. Long lists are cut, and `more` counts the changed files left out. */
export const FileChanges = Type.Object({ changed: Type.Array(WorkspaceFile), removed: Strings, more: Type.Integer() });
export type FileChanges = Static<typeof FileChanges>;

export const ChatRequest = Type.Object({
  agentId: Id,
  message: Type.String({ maxLength: LIMITS.messageChars, description: 'May be blank only if there are files' }),
  files: Type.Optional(Type.Array(FilePath, { maxItems: LIMITS.messageFiles, description: 'As `attach` gave them' })),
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

/** A skill that matched a request, with as much of its description as there was room for. */
export const OfferedSkill = Type.Object({ id: Id, name: Type.String(), description: Type.String() });
export type OfferedSkill = Static<typeof OfferedSkill>;

export const ChatMessage = Type.Union([
  Type.Object({
    role: Type.Literal('user'),
    text: Type.String(),
    files: Type.Optional(Type.Array(WorkspaceFile)),
    skill: Type.Optional(
      Type.Object({ id: Id, name: Type.String(), text: Type.String() }, { description: 'What its /name invoked' }),
    ),
    offers: Type.Optional(Type.Array(OfferedSkill, { description: 'The skills offered beside it, best first' })),
    /** What the agent's stack made of it, if a route fits. */
    gate: Type.Optional(GateResult),
  }),
  Type.Object({
    role: Type.Literal('assistant'),
    text: Type.String(),
    toolCalls: Type.Array(ToolCall),
    reasoning: Type.Optional(Type.Array(Type.Object({ text: Type.String(), attached: Attached }))),
    cut: Type.Optional(Type.Union([Type.Literal('stopped'), Type.Literal('length')])),
    /** The server wrote this reply, because the gate stopped the turn. */
    gate: Type.Optional(GateResult),
    trimmed: Type.Optional(Type.Literal(true, { description: 'The model was not sent the whole conversation' })),
  }),
  Type.Object({
    role: Type.Literal('tool'),
    callId: Type.String(),
    name: Type.String(),
    text: Type.String(),
    isError: Type.Boolean(),
    proposalId: Type.Optional(Id),
    files: Type.Optional(FileChanges),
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
export type MessageOf<Role extends ChatMessage['role']> = Extract<ChatMessage, { role: Role }>;

export const ConversationSummary = Type.Object({
  id: ConversationId,
  agentId: Id,
  title: Type.String({ description: 'Empty until the first message' }),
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
  readsFiles: Type.Boolean({ description: 'It has a tool that can read an attachment' }),
});
export type ChatAgent = Static<typeof ChatAgent>;

/** A skill that a person can start with `/name`. */
export const ChatSkill = Type.Object({
  name: Type.String(),
  description: Type.String({ description: 'Its start, on one line' }),
  argumentHint: nullable(Type.String()),
});
export type ChatSkill = Static<typeof ChatSkill>;
