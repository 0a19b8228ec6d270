import type { InputOf, RouteSpec } from './route';
import { agentRoutes } from './routes/agent';
import { appRoutes } from './routes/app';
import { builderRoutes } from './routes/builder';
import { cardRoutes } from './routes/card';
import { graphRoutes } from './routes/graph';
import { chatRoutes } from './routes/chat';
import { insightRoutes } from './routes/insight';
import { libraryRoutes } from './routes/library';
import { meaningRoutes } from './routes/meaning';
import { outsideRoutes } from './routes/outside';
import { packageRoutes } from './routes/package';
import { peopleRoutes } from './routes/people';
import { sandboxRoutes } from './routes/sandbox';
import { searchRoutes } from './routes/search';
import { sourceRoutes } from './routes/source';
import { stackRoutes } from './routes/stack';
import { Fields, Flag, get } from './routes/declare';
import { Nothing } from './schemas/common';

/** Every HTTP route. The server answers no other, and lets nobody below `access` in. */
export const api = {
  health: get('/health', 'open', Nothing, Fields({ indexing: Flag() })),
  ...peopleRoutes,
  ...libraryRoutes,
  ...sourceRoutes,
  ...outsideRoutes,
  ...agentRoutes,
  ...appRoutes,
  ...builderRoutes,
  ...cardRoutes,
  ...stackRoutes,
  ...graphRoutes,
  ...chatRoutes,
  ...sandboxRoutes,
  ...meaningRoutes,
  ...packageRoutes,
  ...insightRoutes,
  ...searchRoutes,
} satisfies Record<string, RouteSpec>;

export type Api = typeof api;
export type In<Name extends keyof Api> = InputOf<Api[Name]>;
