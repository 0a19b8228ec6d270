import type { Role } from '@skillhub/contract';
import {
  Blocks,
  Bot,
  CircleArrowUp,
  Grid3x3,
  Inbox,
  Layers,
  MessagesSquare,
  Settings,
  Stethoscope,
} from 'lucide-vue-next';
import type { Component } from 'vue';
import { PAGES } from '../shared/pages';

export interface Section {
  name:
    | 'skills'
    | 'updates'
    | 'inbox'
    | 'discover'
    | 'trash'
    | 'graph'
    | 'overlaps'
    | 'stacks'
    | 'builder'
    | 'agents'
    | 'apps'
    | 'chat'
    | 'why'
    | 'settings';
  path: string;
  /** The least role that may open it. */
  role: Role;
  /** Without one it is not in the navigation: another page leads to it. */
  icon?: Component;
  /** It is in a phone's bottom bar, which has room for four beside More. */
  inBar?: true;
  component: () => Promise<Component>;
}

/** The pages of the shell, in the order of its navigation. A user's home is the first that they may open. */
export const SECTIONS: Section[] = [
  {
    name: 'skills',
    path: PAGES.skills,
    role: 'operator',
    icon: Blocks,
    inBar: true,
    component: () => import('../features/skills/SkillsPage.vue'),
  },
  {
    name: 'updates',
    path: PAGES.updates,
    role: 'operator',
    icon: CircleArrowUp,
    component: () => import('../features/updates/UpdatesPage.vue'),
  },
  {
    name: 'inbox',
    path: PAGES.inbox,
    role: 'operator',
    icon: Inbox,
    component: () => import('../features/inbox/InboxPage.vue'),
  },
  {
    name: 'discover',
    path: PAGES.discover,
    role: 'operator',
    component: () => import('../features/discover/DiscoverPage.vue'),
  },
  { name: 'trash', path: PAGES.trash, role: 'operator', component: () => import('../features/history/TrashPage.vue') },
  { name: 'graph', path: PAGES.graph, role: 'operator', component: () => import('../features/graph/GraphPage.vue') },
  {
    name: 'overlaps',
    path: PAGES.overlaps,
    role: 'operator',
    component: () => import('../features/trigger/OverlapsPage.vue'),
  },
  {
    name: 'stacks',
    path: PAGES.stacks,
    role: 'operator',
    icon: Layers,
    inBar: true,
    component: () => import('../features/stacks/StacksPage.vue'),
  },
  {
    name: 'builder',
    path: PAGES.builder,
    role: 'admin',
    component: () => import('../features/builder/BuilderPage.vue'),
  },
  {
    name: 'agents',
    path: PAGES.agents,
    role: 'operator',
    icon: Bot,
    inBar: true,
    component: () => import('../features/agents/AgentsPage.vue'),
  },
  {
    name: 'apps',
    path: PAGES.apps,
    role: 'operator',
    icon: Grid3x3,
    component: () => import('../features/apps/AppsPage.vue'),
  },
  {
    name: 'chat',
    path: PAGES.chat,
    role: 'member',
    icon: MessagesSquare,
    inBar: true,
    component: () => import('../features/chat/ChatPage.vue'),
  },
  {
    name: 'why',
    path: PAGES.why,
    role: 'operator',
    icon: Stethoscope,
    component: () => import('../features/why/WhyPage.vue'),
  },
  {
    name: 'settings',
    path: PAGES.settings,
    role: 'operator',
    icon: Settings,
    component: () => import('../features/settings/SettingsPage.vue'),
  },
];

export const isWithin = ({ path }: Section, page: string) => `${page}/`.startsWith(`${path}/`);
