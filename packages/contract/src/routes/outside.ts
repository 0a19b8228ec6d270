import { ById, Done, Name, Nothing, pageOf } from '../schemas/common';
import { InstallResult } from '../schemas/install';
import {
  FoundRepository,
  GitHubForm,
  GitHubSettings,
  OutsideFilter,
  OutsideId,
  OutsidePick,
  OutsidePreview,
  OutsideSkill,
  RefreshRequest,
  SubscribeRequest,
  Subscription,
} from '../schemas/outside';
import { Both, Fields, Flag, get, List, post, Text } from './declare';

export const outsideRoutes = {
  outsideSources: get('/admin/netaclaw/outside/sources', 'operator', Nothing, List(Subscription)),
  outsideSubscribe: post('/admin/netaclaw/outside/subscribe', 'admin', SubscribeRequest, Subscription),
  outsideRefresh: post('/admin/netaclaw/outside/refresh', 'admin', RefreshRequest, List(Subscription)),
  outsideUnsubscribe: post('/admin/netaclaw/outside/unsubscribe', 'admin', ById, Done),
  outsidePage: post(
    '/admin/netaclaw/outside/page',
    'operator',
    OutsideFilter,
    Both([pageOf(OutsideSkill), Fields({ indexing: Flag() })]),
  ),
  outsidePreview: get('/admin/netaclaw/outside/preview', 'operator', Fields({ id: OutsideId }), OutsidePreview),
  outsideFile: get(
    '/admin/netaclaw/outside/file',
    'operator',
    Fields({ id: OutsideId, fingerprint: Name, path: Name }),
    Fields({ content: Text() }),
  ),
  outsideInstall: post(
    '/admin/netaclaw/outside/install',
    'admin',
    Fields({ skills: List(OutsidePick, { minItems: 1, maxItems: 200 }) }),
    List(InstallResult),
  ),
  githubSettings: get('/admin/netaclaw/outside/github', 'operator', Nothing, GitHubSettings),
  githubSave: post('/admin/netaclaw/outside/github', 'admin', GitHubForm, GitHubSettings),
  githubSearch: post(
    '/admin/netaclaw/outside/github/search',
    'admin',
    Fields({ query: Text({ maxLength: 1000 }) }),
    List(FoundRepository),
  ),
};
