import { AgentEntity } from './features/agent/agent.entity';
import { ProviderEntity } from './features/agent/provider.entity';
import { TokenEntity, UserEntity } from './features/auth/auth.entities';
import { ConversationEntity, MessageEntity } from './features/chat/chat.entities';
import { GitHostEntity } from './features/install/git-host.service';
import { BlobEntity, LibraryEntity, RevisionEntity, SkillEntity } from './features/skill/skill.entities';

export const ENTITIES = [
  UserEntity,
  TokenEntity,
  LibraryEntity,
  SkillEntity,
  RevisionEntity,
  BlobEntity,
  GitHostEntity,
  AgentEntity,
  ProviderEntity,
  ConversationEntity,
  MessageEntity,
];
