import { ByConversation, ChatAgent, ChatRequest, Conversation, ConversationSummary } from '../schemas/chat';
import { Done, Nothing } from '../schemas/common';
import { Fields, get, List, post, Text } from './declare';

export const chatRoutes = {
  chatAgents: get('/admin/netaclaw/chat/agents', 'member', Nothing, List(ChatAgent)),
  chatSend: post('/admin/netaclaw/chat/send', 'member', ChatRequest, Fields({ conversationId: Text(), text: Text() })),
  chatStop: post('/admin/netaclaw/chat/stop', 'member', ByConversation, Done),
  chatList: post('/admin/netaclaw/chat/list', 'member', Nothing, List(ConversationSummary)),
  chatInfo: get('/admin/netaclaw/chat/info', 'member', ByConversation, Conversation),
  chatDelete: post('/admin/netaclaw/chat/delete', 'member', ByConversation, Done),
};
