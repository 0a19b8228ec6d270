import { BUILDER_PAGE } from '@skillhub/contract';

export const PAGES = {
  login: '/login',
  setup: '/setup',
  skills: '/agent/skills',
  updates: '/agent/updates',
  inbox: '/agent/inbox',
  discover: '/agent/discover',
  trash: '/agent/trash',
  agents: '/agent/agents',
  stacks: '/agent/stacks',
  builder: BUILDER_PAGE,
  chat: '/agent/chat',
  apps: '/agent/apps',
  graph: '/agent/dependencies',
  overlaps: '/agent/overlaps',
  why: '/agent/why',
  settings: '/settings',
  account: '/account',
} as const;

export const skillPage = (id: number, open: { tab?: string; dialog?: 'edit' } = {}) => ({
  path: PAGES.skills,
  query: { skill: id, ...open },
});
export const agentPage = (id: number | 'new', tab?: 'preview') => ({ path: PAGES.agents, query: { id, tab } });
export const stackPage = (id: number | 'new') => ({ path: PAGES.stacks, query: { id } });
export const draftPage = (draft: string) => ({ path: PAGES.builder, query: { draft } });
export const chatPage = (agent: number) => ({ path: PAGES.chat, query: { agent } });
export const conversationPage = (c: string) => ({ path: PAGES.chat, query: { c } });
export const proposalPage = (proposal?: number) => ({ path: PAGES.inbox, query: { proposal } });
export const installPage = { path: PAGES.skills, query: { dialog: 'install' } };
/** The drawer's tab that fixes what a skill needs. */
export const setupPage = (id: number) => skillPage(id, { tab: 'setup' });
export const triggerPage = (skill: number, agent?: number) => ({
  path: PAGES.skills,
  query: { skill, tab: 'trigger', agent },
});
export const overlapsPage = (agent?: number) => ({ path: PAGES.overlaps, query: { agent } });
export const sandboxPage = { path: PAGES.settings, query: { tab: 'sandbox' } };
export const searchSettingsPage = { path: PAGES.settings, query: { tab: 'search' } };
export const whyPage = (query: { agent?: number; skill?: number } = {}) => ({ path: PAGES.why, query });
export const appPage = (app?: string) => ({ path: PAGES.apps, query: { app } });
export const graphPage = (skill?: number) => ({ path: PAGES.graph, query: { skill } });
