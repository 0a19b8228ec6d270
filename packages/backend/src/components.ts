import { AgentRuntimeService } from './features/agent/agent-runtime.service';
import { AgentController } from './features/agent/agent.controller';
import { AgentService } from './features/agent/agent.service';
import { ProviderController } from './features/agent/provider.controller';
import { ProviderService } from './features/agent/provider.service';
import { AppController } from './features/apps/app.controller';
import { AppService } from './features/apps/app.service';
import { ProfileService } from './features/apps/profile.service';
import { AuditSearch } from './features/audit/audit-search';
import { AuditController } from './features/audit/audit.controller';
import { AccessLedger } from './features/auth/access-ledger';
import { ApiTokenController } from './features/auth/api-token.controller';
import { ApiTokenService } from './features/auth/api-token.service';
import { AuthController } from './features/auth/auth.controller';
import { LoginService } from './features/auth/login.service';
import { PasswordService } from './features/auth/password.service';
import { SessionService } from './features/auth/session.service';
import { SocketGuard } from './features/auth/socket-guard';
import { UserController } from './features/auth/user.controller';
import { UserService } from './features/auth/user.service';
import { AgentBuilder } from './features/builder/agent-builder';
import { BuilderController } from './features/builder/builder.controller';
import { BuilderService } from './features/builder/builder.service';
import { ConsentService } from './features/builder/consent.service';
import { DraftService } from './features/builder/draft.service';
import { Prospects } from './features/builder/prospects';
import { SafeTrials } from './features/builder/safe-trials';
import { CardController } from './features/card/card.controller';
import { ChatFilesController } from './features/chat/chat-files.controller';
import { ChatFilesService } from './features/chat/chat-files.service';
import { ChatController } from './features/chat/chat.controller';
import { ChatService } from './features/chat/chat.service';
import { ChatSocket } from './features/chat/chat.socket';
import { ContextSizes } from './features/chat/context-sizes';
import { ConversationService } from './features/chat/conversation.service';
import { ToolScopes } from './features/chat/tool-scopes';
import { ExportController } from './features/export/export.controller';
import { ExportService } from './features/export/export.service';
import { FolderSyncService } from './features/folders/folder-sync.service';
import { FolderWatchService } from './features/folders/folder-watch.service';
import { GraphController } from './features/graph/graph.controller';
import { HealthController } from './features/health/health.controller';
import { HistoryController } from './features/history/history.controller';
import { HistoryService } from './features/history/history.service';
import { TrashService } from './features/history/trash.service';
import { InsightController } from './features/insight/insight.controller';
import { ReadCounter } from './features/insight/read-counter';
import { ReadStore } from './features/insight/read-store';
import { UsageService } from './features/insight/usage.service';
import { WhyService } from './features/insight/why.service';
import { DiscoveryService } from './features/install/discovery.service';
import { GitConnectionService } from './features/install/git-connection.service';
import { GitHostService } from './features/install/git-host.service';
import { GitSettingsController } from './features/install/git-settings.controller';
import { GitSourceService } from './features/install/git-source.service';
import { InstallController } from './features/install/install.controller';
import { JobService } from './features/install/job.service';
import { SkillInstallerService } from './features/install/skill-installer.service';
import { SourceService } from './features/install/source.service';
import { UploadService } from './features/install/upload.service';
import { OutsideCatalogue } from './features/outside/outside-catalogue';
import { OutsideInstaller } from './features/outside/outside-installer';
import { OutsideService } from './features/outside/outside.service';
import { SubscriptionStore } from './features/outside/subscription-store';
import { AddressReader } from './features/outside/address-reader';
import { GitHubService } from './features/outside/github.service';
import { OutsideController } from './features/outside/outside.controller';
import { Refresher } from './features/outside/refresher';
import { SourceLister } from './features/outside/source-lister';
import { SubscriptionService } from './features/outside/subscription.service';
import { SiteSourceService } from './features/install/site-source.service';
import { EnvironmentService } from './features/packages/environment.service';
import { PackageController } from './features/packages/package.controller';
import { PackageService } from './features/packages/package.service';
import { AgentWritesService } from './features/proposal/agent-writes.service';
import { DecisionService } from './features/proposal/decision.service';
import { InboxService } from './features/proposal/inbox.service';
import { ProposalController } from './features/proposal/proposal.controller';
import { ReviewService } from './features/proposal/review.service';
import { RestoreController } from './features/restore/restore.controller';
import { RestoreService } from './features/restore/restore.service';
import { SandboxController } from './features/sandbox/sandbox.controller';
import { SandboxService } from './features/sandbox/sandbox.service';
import { SecretService } from './features/sandbox/secret.service';
import { ShellService } from './features/sandbox/shell.service';
import { Workspaces } from './features/sandbox/workspaces';
import { FinderService } from './features/search/finder.service';
import { LibraryIndex } from './features/search/library-index';
import { MeaningController } from './features/search/meaning/meaning.controller';
import { MeaningService } from './features/search/meaning/meaning.service';
import { ModelChoice } from './features/search/meaning/model-choice';
import { SearchController } from './features/search/search.controller';
import { ContentStore } from './features/skill/content-store';
import { InboxStore } from './features/skill/inbox-store';
import { LockExporter } from './features/skill/lock-exporter';
import { SkillEditorService } from './features/skill/skill-editor.service';
import { SkillLoaderService } from './features/skill/skill-loader.service';
import { SkillRegistryService } from './features/skill/skill-registry.service';
import { SkillController } from './features/skill/skill.controller';
import { SkillService } from './features/skill/skill.service';
import { UpstreamMerger } from './features/skill/upstream-merger';
import { VettingReports } from './features/skill/vetting-reports';
import { ArrivalService } from './features/stack/arrival.service';
import { RecallService } from './features/stack/recall.service';
import { StackController } from './features/stack/stack.controller';
import { StackStore } from './features/stack/stack-store';
import { StackService } from './features/stack/stack.service';
import { OverlapService } from './features/trigger/overlap.service';
import { TrialService } from './features/trigger/trial.service';
import { TriggerController } from './features/trigger/trigger.controller';
import { UpdateCheckService } from './features/update/update-check.service';
import { UpdateController } from './features/update/update.controller';
import { UpdateService } from './features/update/update.service';
import { UpstreamReader } from './features/update/upstream-reader';
import { AuditLog } from './platform/audit-log';
import { Broadcaster } from './platform/broadcaster';
import { MIGRATIONS } from './platform/database/data-source-options';
import { Database } from './platform/database/database';
import { ErrorFilter } from './platform/http/error.filter';
import { SecretBox } from './platform/secret-box';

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
  LibraryIndex,
  MeaningController,
  MeaningService,
  ModelChoice,
  SearchController,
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
  FinderService,
  OverlapService,
  TrialService,
  TriggerController,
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
  StackStore,
  StackService,
  StackController,
  ArrivalService,
  RecallService,
  AppController,
  AppService,
  ProfileService,
  AgentBuilder,
  BuilderController,
  BuilderService,
  CardController,
  ConsentService,
  DraftService,
  Prospects,
  SafeTrials,
  GraphController,
  ChatFilesController,
  ChatFilesService,
  ContextSizes,
  InsightController,
  ReadCounter,
  ReadStore,
  UsageService,
  WhyService,
  OutsideCatalogue,
  AddressReader,
  OutsideInstaller,
  OutsideService,
  SubscriptionStore,
  GitHubService,
  OutsideController,
  Refresher,
  SourceLister,
  SubscriptionService,
  SiteSourceService,
  EnvironmentService,
  PackageService,
  PackageController,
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
