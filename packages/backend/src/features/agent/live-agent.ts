import { LIMITS } from '@skillhub/contract';
import type { AgentProfile } from '@skillhub/core';
import type { AgentEntity } from './agent.entity';

export type LiveAgent = AgentProfile &
  Readonly<Omit<AgentEntity, keyof AgentProfile | 'skillIds' | 'alwaysLoadIds' | 'alwaysListIds' | 'trashedAt'>>;

export const BLANK: LiveAgent = {
  id: 0,
  name: '',
  description: '',
  systemPrompt: '',
  skills: new Set(),
  alwaysLoad: new Set(),
  alwaysList: new Set(),
  tools: [],
  network: [],
  providerId: null,
  autoApprove: false,
  app: null,
  profileSkillId: null,
  stackId: null,
  catalogueBudget: LIMITS.catalogueChars,
  injectionBudget: LIMITS.injectionChars,
  createTime: 0,
  updateTime: 0,
};

export const fromRow = ({ skillIds, alwaysLoadIds, alwaysListIds, trashedAt, ...row }: AgentEntity): LiveAgent => ({
  ...row,
  skills: skillIds === '*' ? '*' : new Set(skillIds),
  alwaysLoad: new Set(alwaysLoadIds),
  alwaysList: new Set(alwaysListIds),
  network: row.network ?? [],
  injectionBudget: row.injectionBudget ?? LIMITS.injectionChars,
});

export const toRow = ({ id, skills, alwaysLoad, alwaysList, tools, network, ...columns }: LiveAgent) => ({
  ...columns,
  id: id || undefined,
  skillIds: skills === '*' ? skills : [...skills],
  alwaysLoadIds: [...alwaysLoad],
  alwaysListIds: [...alwaysList],
  tools: [...tools],
  network: [...network],
});
