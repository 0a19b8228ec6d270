import { Type, type TSchema } from '@sinclair/typebox';
import type { Access, InputOf, RouteSpec } from './route';
import { Agent, AgentContext, AgentOrDraft, AgentPatch, SkillUser } from './schemas/agent';
import { AuditFilter, AuditRecord } from './schemas/audit';
import { ChatAgent, ChatRequest, Conversation, ConversationId, ConversationSummary } from './schemas/chat';
import { ById, Done, Id, Json, Name, Nothing, pageOf, Paging, Title } from './schemas/common';
import { Discovery, GitHosts, InstallRequest, InstallResult, Job, JobId, SourceRequest } from './schemas/install';
import {
  Comparison,
  DraftCheck,
  RevisionNumber,
  RevisionSummary,
  Saved,
  SkillDraft,
  SkillUsage,
  TrashedSkill,
} from './schemas/history';
import { Proposal, ProposalDetail, Resolution } from './schemas/proposal';
import { UpdateCheck, UpdateOutcome, UpdatePreview, UpdateRequest, UpdateResult } from './schemas/update';
import { VettingReport } from './schemas/vetting';
import { Provider, ProviderForm } from './schemas/provider';
import { SkillDetail, SkillFilter, SkillMeta, SkillNames, SkillStatus, SkillText } from './schemas/skill';
import {
  GitConnection,
  GitConnectionForm,
  GitTest,
  RestoreRequest,
  RestoreResult,
  Uploaded,
  UploadRequest,
} from './schemas/source';
import { Account, ApiToken, NewApiToken, NewUser, Password, User, UserPatch } from './schemas/user';
import { ToolInfo } from './tools';

const { Array: List, Boolean: Flag, Composite: Both, Integer, Object: Fields, Optional, String: Text } = Type;

const route =
  <Method extends RouteSpec['method']>(method: Method) =>
  <const Path extends string, Input extends TSchema, Reply extends TSchema>(
    path: Path,
    access: Access,
    input: Input,
    reply: Reply,
  ) => ({ method, path, access, input, reply });
const get = route('GET');
const post = route('POST');
const loginOnly = <Route extends RouteSpec>(spec: Route) => ({ ...spec, loginOnly: true });

const Token = Fields({ token: Text() });
const ByName = Fields({ name: Name });
const Updated = Fields({ outcome: UpdateOutcome, proposalId: Optional(Id) });
const ByJob = Fields({ jobId: JobId });
const AgentFilter = Fields({ keyWord: Optional(Text()) });
export const ByConversation = Fields({ conversationId: ConversationId });

/** Every HTTP route. The server answers no other, and lets nobody below `access` in. */
export const api = {
  health: get('/health', 'open', Nothing, Fields({ indexing: Flag() })),

  authStatus: get('/admin/base/open/status', 'open', Nothing, Fields({ needsSetup: Flag() })),
  setup: post('/admin/base/open/setup', 'open', Fields({ setupToken: Name, password: Password }), Token),
  login: post('/admin/base/open/login', 'open', Fields({ username: Name, password: Name }), Token),
  logout: loginOnly(post('/admin/base/comm/logout', 'member', Fields({ everywhere: Optional(Flag()) }), Done)),
  person: get('/admin/base/comm/person', 'member', Nothing, User),
  passwordChange: loginOnly(
    post('/admin/base/comm/password', 'member', Fields({ current: Name, password: Password }), Done),
  ),
  userAdd: loginOnly(post('/admin/base/sys/user/add', 'admin', NewUser, ById)),
  userList: post('/admin/base/sys/user/list', 'operator', Nothing, List(Account)),
  userUpdate: post('/admin/base/sys/user/update', 'admin', UserPatch, Done),
  userSetPassword: loginOnly(
    post('/admin/base/sys/user/password', 'admin', Fields({ id: Id, password: Password }), Done),
  ),
  userDelete: post('/admin/base/sys/user/delete', 'admin', ById, Done),
  apiTokenAdd: loginOnly(post('/admin/base/comm/token/add', 'member', NewApiToken, Both([ById, Token]))),
  apiTokenList: post('/admin/base/comm/token/list', 'member', Nothing, List(ApiToken)),
  apiTokenRevoke: loginOnly(post('/admin/base/comm/token/revoke', 'member', ById, Done)),
  apiTokenListAll: post('/admin/base/sys/token/list', 'operator', Nothing, List(ApiToken)),
  auditPage: post('/admin/base/sys/audit/page', 'operator', AuditFilter, pageOf(AuditRecord)),
  auditChoices: get(
    '/admin/base/sys/audit/choices',
    'operator',
    Nothing,
    Fields({ actors: List(Text()), actions: List(Text()) }),
  ),

  skillMetas: get('/admin/netaclaw/skill/metas', 'operator', Nothing, List(SkillMeta)),
  skillPage: post('/admin/netaclaw/skill/page', 'operator', Both([SkillFilter, Fields(Paging)]), pageOf(SkillMeta)),
  skillList: post('/admin/netaclaw/skill/list', 'operator', SkillFilter, List(SkillMeta)),
  skillInfo: get('/admin/netaclaw/skill/info', 'operator', ById, SkillDetail),
  skillContent: get(
    '/admin/netaclaw/skill/content',
    'operator',
    Fields({ name: Name, path: Optional(Text()) }),
    Fields({ name: Text(), content: Text(), revision: Integer() }),
  ),
  skillSearch: post(
    '/admin/netaclaw/skill/search',
    'operator',
    Fields({ query: Text({ maxLength: 20_000 }), limit: Optional(Integer({ minimum: 1, maximum: 1000 })) }),
    List(Fields({ name: Text(), description: Text(), score: Type.Number() })),
  ),
  skillSetStatus: post(
    '/admin/netaclaw/skill/setStatus',
    'operator',
    Fields({ ...SkillNames, status: SkillStatus }),
    Done,
  ),
  skillUninstall: post('/admin/netaclaw/skill/uninstall', 'admin', Fields(SkillNames), Done),
  skillRestore: post(
    '/admin/netaclaw/skill/restore',
    'admin',
    Fields({ ...SkillNames, id: Optional(Id), alias: Optional(Name) }),
    Done,
  ),
  skillCreate: post('/admin/netaclaw/skill/create', 'admin', SkillText, Saved),
  skillEdit: post('/admin/netaclaw/skill/edit', 'admin', SkillText, Saved),
  skillSave: post('/admin/netaclaw/skill/save', 'admin', SkillDraft, Saved),
  skillCheckDraft: post('/admin/netaclaw/skill/checkDraft', 'admin', SkillDraft, DraftCheck),
  skillRevisions: get('/admin/netaclaw/skill/revisions', 'operator', ByName, List(RevisionSummary)),
  skillCompare: get(
    '/admin/netaclaw/skill/compare',
    'operator',
    Fields({ name: Name, from: Optional(RevisionNumber), to: RevisionNumber }),
    Comparison,
  ),
  skillBlob: get(
    '/admin/netaclaw/skill/blob',
    'operator',
    Fields({ sha256: Text({ pattern: '^[0-9a-f]{64}$' }) }),
    Fields({ content: Text() }),
  ),
  skillRollback: post(
    '/admin/netaclaw/skill/rollback',
    'admin',
    Fields({ name: Name, revision: RevisionNumber }),
    Saved,
  ),
  skillTrash: get('/admin/netaclaw/skill/trash', 'operator', Nothing, List(TrashedSkill)),
  skillUsage: post('/admin/netaclaw/skill/usage', 'operator', Fields({ names: List(Name) }), List(SkillUsage)),
  skillReview: post(
    '/admin/netaclaw/skill/review',
    'admin',
    Fields({ name: Optional(Name), proposalId: Optional(Id) }),
    VettingReport,
  ),

  skillCheckUpdates: post(
    '/admin/netaclaw/skill/checkUpdates',
    'admin',
    Fields({ names: Optional(List(Name)) }),
    List(UpdateCheck),
  ),
  skillUpdates: get('/admin/netaclaw/skill/updates', 'operator', Nothing, List(UpdateCheck)),
  skillUpdatePreview: post('/admin/netaclaw/skill/updatePreview', 'admin', UpdateRequest, UpdatePreview),
  skillUpdate: post('/admin/netaclaw/skill/update', 'admin', UpdateRequest, Updated),
  skillUpdateAll: post(
    '/admin/netaclaw/skill/updateAll',
    'admin',
    Fields({ skills: Optional(List(UpdateRequest)) }),
    List(UpdateResult),
  ),

  proposalList: post('/admin/netaclaw/proposal/list', 'operator', Nothing, List(Proposal)),
  proposalInfo: get('/admin/netaclaw/proposal/info', 'operator', ById, ProposalDetail),
  proposalApprove: post('/admin/netaclaw/proposal/approve', 'admin', ById, Done),
  proposalReject: post('/admin/netaclaw/proposal/reject', 'admin', ById, Done),
  proposalResolve: post(
    '/admin/netaclaw/proposal/resolve',
    'admin',
    Fields({ id: Id, files: List(Resolution) }),
    Updated,
  ),

  skillDiscover: post('/admin/netaclaw/skill/discover', 'admin', SourceRequest, Discovery),
  skillPreview: post(
    '/admin/netaclaw/skill/preview',
    'admin',
    Both([SourceRequest, Fields({ path: Name })]),
    Fields({ content: Text(), files: List(Fields({ path: Text(), size: Integer() })) }),
  ),
  skillInstall: post(
    '/admin/netaclaw/skill/install',
    'admin',
    InstallRequest,
    Fields({ jobId: JobId, results: Optional(List(InstallResult)) }),
  ),
  skillUpload: {
    ...post('/admin/netaclaw/skill/upload', 'admin', UploadRequest, Uploaded),
    transfer: 'upload' as const,
  },
  skillExport: {
    ...post('/admin/netaclaw/skill/export', 'operator', Fields({ names: Optional(List(Name)) }), Type.Unknown()),
    transfer: 'download' as const,
  },
  skillRestoreLock: post('/admin/netaclaw/skill/restoreLock', 'admin', RestoreRequest, List(RestoreResult)),
  skillJob: get('/admin/netaclaw/skill/job', 'admin', ByJob, Job),
  skillCancel: post('/admin/netaclaw/skill/cancel', 'admin', ByJob, Fields({ cancelled: Flag() })),
  gitHosts: get('/admin/netaclaw/settings/gitHosts', 'operator', Nothing, GitHosts),
  gitHostsSave: post(
    '/admin/netaclaw/settings/gitHosts',
    'admin',
    Fields({ added: List(Name, { maxItems: 200 }) }),
    GitHosts,
  ),
  gitConnections: get('/admin/netaclaw/settings/gitConnection/list', 'admin', Nothing, List(GitConnection)),
  gitConnectionSave: post('/admin/netaclaw/settings/gitConnection/save', 'admin', GitConnectionForm, GitConnection),
  gitConnectionDelete: post('/admin/netaclaw/settings/gitConnection/delete', 'admin', Fields({ scope: Name }), Done),
  gitConnectionTest: post('/admin/netaclaw/settings/gitConnection/test', 'admin', Fields({ url: Name }), GitTest),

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

  chatAgents: get('/admin/netaclaw/chat/agents', 'member', Nothing, List(ChatAgent)),
  chatSend: post('/admin/netaclaw/chat/send', 'member', ChatRequest, Fields({ conversationId: Text(), text: Text() })),
  chatStop: post('/admin/netaclaw/chat/stop', 'member', ByConversation, Done),
  chatList: post('/admin/netaclaw/chat/list', 'member', Nothing, List(ConversationSummary)),
  chatInfo: get('/admin/netaclaw/chat/info', 'member', ByConversation, Conversation),
  chatDelete: post('/admin/netaclaw/chat/delete', 'member', ByConversation, Done),
} satisfies Record<string, RouteSpec>;

export type Api = typeof api;
export type In<Name extends keyof Api> = InputOf<Api[Name]>;
