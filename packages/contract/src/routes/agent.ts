import { Type } from '@sinclair/typebox';
import { Agent, AgentContext, AgentOrDraft, AgentPatch, SkillUser } from '../schemas/agent';
import { ConversationId } from '../schemas/chat';
import { ById, ByName, Done, Id, Json, Name, Nothing, pageOf, Paging, Title } from '../schemas/common';
import { Provider, ProviderForm } from '../schemas/provider';
import { ToolInfo } from '../tools';
import { Both, Fields, Flag, get, Integer, List, Optional, post, Text } from './declare';

const AgentFilter = Fields({ keyWord: Optional(Text()) });

export const agentRoutes = {
  agentAdd: post(
    '/admin/netaclaw/agent/add',
    'admin',
    Both([Fields({ name: Title }), Type.Omit(AgentPatch, ['name'])]),
    ById,
  ),
  agentUpdate: post('/admin/netaclaw/agent/update', 'admin', Both([ById, AgentPatch]), Done),
  agentDelete: post(
    '/admin/netaclaw/agent/delete',
    'admin',
    Fields({ id: Optional(Id), ids: Optional(List(Id)) }),
    Done,
  ),
  agentAssign: post('/admin/netaclaw/agent/assign', 'admin', Fields({ id: Id, skills: List(Name) }), Done),
  agentList: post('/admin/netaclaw/agent/list', 'operator', AgentFilter, List(Agent)),
  agentPage: post('/admin/netaclaw/agent/page', 'operator', Both([AgentFilter, Fields(Paging)]), pageOf(Agent)),
  agentInfo: get('/admin/netaclaw/agent/info', 'operator', ById, Agent),
  agentUsing: get('/admin/netaclaw/agent/using', 'operator', ByName, List(SkillUser)),
  agentTools: get('/admin/netaclaw/agent/tools', 'operator', Nothing, List(ToolInfo)),
  agentContext: post(
    '/admin/netaclaw/agent/context',
    'operator',
    Fields({ ...AgentOrDraft, message: Optional(Text()) }),
    AgentContext,
  ),
  agentTool: post(
    '/admin/netaclaw/agent/tool',
    'admin',
    Fields({ ...AgentOrDraft, name: Name, args: Optional(Json), conversationId: Optional(ConversationId) }),
    Fields({ text: Text(), isError: Flag() }),
  ),

  providerList: post('/admin/netaclaw/provider/list', 'operator', Nothing, List(Provider)),
  providerSave: post('/admin/netaclaw/provider/save', 'admin', ProviderForm, ById),
  providerDelete: post('/admin/netaclaw/provider/delete', 'admin', ById, Done),
  providerTest: post(
    '/admin/netaclaw/provider/test',
    'admin',
    ProviderForm,
    Fields({ text: Text(), milliseconds: Integer() }),
  ),
};
