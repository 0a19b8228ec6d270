import { Type } from '@sinclair/typebox';
import {
  ByChatFile,
  ByConversation,
  ChatAgent,
  ChatRequest,
  ChatSkill,
  Conversation,
  ConversationSummary,
  WorkspaceFile,
} from '../schemas/chat';
import { Done, Id, Name, Nothing } from '../schemas/common';
import { Both, Fields, get, List, Optional, post, Text } from './declare';

const ByAgent = Fields({ agentId: Id });
const Files = List(WorkspaceFile);

export const chatRoutes = {
  chatAgents: get('/admin/netaclaw/chat/agents', 'member', Nothing, List(ChatAgent)),
  chatSkills: get('/admin/netaclaw/chat/skills', 'member', ByAgent, List(ChatSkill)),
  chatCreate: post('/admin/netaclaw/chat/create', 'member', ByAgent, ByConversation),
  chatSend: post('/admin/netaclaw/chat/send', 'member', ChatRequest, Fields({ conversationId: Text(), text: Text() })),
  chatStop: post('/admin/netaclaw/chat/stop', 'member', ByConversation, Done),
  chatList: post('/admin/netaclaw/chat/list', 'member', Nothing, List(ConversationSummary)),
  chatInfo: get('/admin/netaclaw/chat/info', 'member', ByConversation, Conversation),
  chatDelete: post('/admin/netaclaw/chat/delete', 'member', ByConversation, Done),

  chatFiles: get('/admin/netaclaw/chat/files', 'member', ByConversation, Files),
  chatAttach: {
    ...post('/admin/netaclaw/chat/attach', 'member', Both([ByConversation, Fields({ name: Optional(Name) })]), Files),
    transfer: 'upload' as const,
  },
  chatDownload: {
    ...post('/admin/netaclaw/chat/download', 'member', ByChatFile, Type.Unknown()),
    transfer: 'download' as const,
  },
  chatDeleteFile: post('/admin/netaclaw/chat/deleteFile', 'member', ByChatFile, Done),
};
