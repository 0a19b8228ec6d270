import { AgentRuntimeService } from './features/agent/agent-runtime.service';
import { AgentController } from './features/agent/agent.controller';
import { AgentService } from './features/agent/agent.service';
import { ProviderController } from './features/agent/provider.controller';
import { ProviderService } from './features/agent/provider.service';
import { AuditController } from './features/audit/audit.controller';
import { AuditSearch } from './features/audit/audit-search';
import { AccessLedger } from './features/auth/access-ledger';
import { ApiTokenController } from './features/auth/api-token.controller';
import { ApiTokenService } from './features/auth/api-token.service';
import { LoginService } from './features/auth/login.service';
import { PasswordService } from './features/auth/password.service';
import { SocketGuard } from './features/auth/socket-guard';
import { UserController } from './features/auth/user.controller';
import { AuthController } from './features/auth/auth.controller';
import { SessionService } from './features/auth/session.service';
import { UserService } from './features/auth/user.service';
import { ChatController } from './features/chat/chat.controller';
import { ChatService } from './features/chat/chat.service';
import { ChatSocket } from './features/chat/chat.socket';
import { ConversationService } from './features/chat/conversation.service';
import { ExportController } from './features/export/export.controller';
import { ExportService } from './features/export/export.service';
import { FolderSyncService } from './features/folders/folder-sync.service';
import { FolderWatchService } from './features/folders/folder-watch.service';
import { HealthController } from './features/health/health.controller';
import { DiscoveryService } from './features/install/discovery.service';
import { GitConnectionService } from './features/install/git-connection.service';
import { GitSettingsController } from './features/install/git-settings.controller';
import { GitHostService } from './features/install/git-host.service';
import { GitSourceService } from './features/install/git-source.service';
import { InstallController } from './features/install/install.controller';
import { JobService } from './features/install/job.service';
import { SkillInstallerService } from './features/install/skill-installer.service';
import { SourceService } from './features/install/source.service';
import { UploadService } from './features/install/upload.service';
import { RestoreController } from './features/restore/restore.controller';
import { RestoreService } from './features/restore/restore.service';
import { ContentStore } from './features/skill/content-store';
import { LockExporter } from './features/skill/lock-exporter';
import { SkillEditorService } from './features/skill/skill-editor.service';
import { SkillLoaderService } from './features/skill/skill-loader.service';
import { SkillRegistryService } from './features/skill/skill-registry.service';
import { SkillController } from './features/skill/skill.controller';
import { SkillService } from './features/skill/skill.service';
import { UpstreamMerger } from './features/skill/upstream-merger';
import { InboxStore } from './features/skill/inbox-store';
import { VettingReports } from './features/skill/vetting-reports';
import { HistoryService } from './features/history/history.service';
import { TrashService } from './features/history/trash.service';
import { HistoryController } from './features/history/history.controller';
import { UpstreamReader } from './features/update/upstream-reader';
import { UpdateCheckService } from './features/update/update-check.service';
import { UpdateService } from './features/update/update.service';
import { UpdateController } from './features/update/update.controller';
import { InboxService } from './features/proposal/inbox.service';
import { DecisionService } from './features/proposal/decision.service';
import { AgentWritesService } from './features/proposal/agent-writes.service';
import { ReviewService } from './features/proposal/review.service';
import { ProposalController } from './features/proposal/proposal.controller';
import { ToolScopes } from './features/chat/tool-scopes';
import { AuditLog } from './platform/audit-log';
import { Broadcaster } from './platform/broadcaster';
import { APP_COMPONENTS } from './features/apps/components';
import { GRAPH_COMPONENTS } from './features/graph/components';
import { CHAT_COMPONENTS } from './features/chat/components';
import { INSIGHT_COMPONENTS } from './features/insight/components';
import { PACKAGE_COMPONENTS } from './features/packages/components';
import { SandboxController } from './features/sandbox/sandbox.controller';
import { SandboxService } from './features/sandbox/sandbox.service';
import { SecretService } from './features/sandbox/secret.service';
import { ShellService } from './features/sandbox/shell.service';
import { Workspaces } from './features/sandbox/workspaces';
import { Database } from './platform/database/database';
import { ErrorFilter } from './platform/http/error.filter';
import { SecretBox } from './platform/secret-box';
import { MIGRATIONS } from './platform/database/data-source-options';

/** Every class that Midway wires up. A bundle has no folders for it to scan. */
export const COMPONENTS = [
  AgentRuntimeService,
  AgentController,
  AgentService,
  ProviderController,
  ProviderService,
  AuditController,
  AuditSearch,
  AccessLedger,
  ApiTokenController,
  ApiTokenService,
  LoginService,
  PasswordService,
  SocketGuard,
  UserController,
  AuthController,
  SessionService,
  UserService,
  ChatController,
  ChatService,
  ChatSocket,
  ConversationService,
  ExportController,
  ExportService,
  FolderSyncService,
  FolderWatchService,
  HealthController,
  DiscoveryService,
  GitConnectionService,
  GitSettingsController,
  GitHostService,
  GitSourceService,
  InstallController,
  JobService,
  SkillInstallerService,
  SourceService,
  UploadService,
  RestoreController,
  RestoreService,
  ContentStore,
  LockExporter,
  SkillEditorService,
  SkillLoaderService,
  SkillRegistryService,
  SkillController,
  SkillService,
  UpstreamMerger,
  InboxStore,
  VettingReports,
  HistoryService,
  TrashService,
  HistoryController,
  UpstreamReader,
  UpdateCheckService,
  UpdateService,
  UpdateController,
  InboxService,
  DecisionService,
  AgentWritesService,
  ReviewService,
  ProposalController,
  ToolScopes,
  ...APP_COMPONENTS,
  ...GRAPH_COMPONENTS,
  ...CHAT_COMPONENTS,
  ...INSIGHT_COMPONENTS,
  ...PACKAGE_COMPONENTS,
  SandboxController,
  SandboxService,
  SecretService,
  ShellService,
  Workspaces,
  AuditLog,
  Broadcaster,
  Database,
  ErrorFilter,
  SecretBox,
  ...MIGRATIONS,
];
