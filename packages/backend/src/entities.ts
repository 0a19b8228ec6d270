import { AgentEntity } from './features/agent/agent.entity';
import { ProviderEntity } from './features/agent/provider.entity';
import { TokenEntity, UserEntity } from './features/auth/auth.entities';
import { DraftEntity, TrialEntity } from './features/builder/builder.entities';
import { ConversationEntity, MessageEntity } from './features/chat/chat.entities';
import { ReadCountEntity } from './features/insight/read-count.entity';
import { GitConnectionEntity } from './features/install/git-connection.entity';
import { GitHostEntity } from './features/install/git-host.service';
import { GitHubEntity, SubscriptionBlobEntity, SubscriptionEntity } from './features/outside/outside.entities';
import { SecretEntity } from './features/sandbox/secret.service';
import { EmbeddingEntity } from './features/search/meaning/model-choice';
import { BlobEntity, LibraryEntity, RevisionEntity, SkillEntity } from './features/skill/skill.entities';
import { ProposalEntity, VerdictEntity } from './features/skill/proposal.entities';
import { StackEntity } from './features/stack/stack.entity';
import { UpdateCheckEntity } from './features/update/update-check.service';
import { AuditEntity } from './platform/audit-log';

export const ENTITIES = [
  UserEntity,
  TokenEntity,
  AuditEntity,
  LibraryEntity,
  SkillEntity,
  RevisionEntity,
  BlobEntity,
  ProposalEntity,
  VerdictEntity,
  UpdateCheckEntity,
  GitHostEntity,
  GitConnectionEntity,
  AgentEntity,
  StackEntity,
  ProviderEntity,
  EmbeddingEntity,
  ConversationEntity,
  MessageEntity,
  DraftEntity,
  TrialEntity,
  GitHubEntity,
  SubscriptionBlobEntity,
  SubscriptionEntity,
  SecretEntity,
  ReadCountEntity,
];
