import { LIMITS } from '../limits';
import { Id } from '../schemas/common';
import { Match, OverlapGroup, SearchRanking, Rival, TriggerTrial } from '../schemas/search';
import { Fields, get, Integer, List, Optional, post, Text } from './declare';

/** Always in a body, since proxies log addresses. */
const Query = Text({ maxLength: LIMITS.queryChars });

export const searchRoutes = {
  skillFind: post('/admin/netaclaw/skill/find', 'operator', Fields({ query: Query }), SearchRanking),
  skillMatches: post(
    '/admin/netaclaw/skill/matches',
    'operator',
    Fields({ query: Query, ids: List(Id, { maxItems: LIMITS.explainedSkills }) }),
    List(Match),
  ),
  skillTrigger: post(
    '/admin/netaclaw/skill/trigger',
    'operator',
    Fields({ id: Id, request: Query, agentId: Optional(Id) }),
    TriggerTrial,
  ),
  skillRivals: get(
    '/admin/netaclaw/skill/rivals',
    'operator',
    Fields({ id: Id, agentId: Optional(Id) }),
    Fields({ total: Integer(), rivals: List(Rival) }),
  ),
  skillOverlaps: get(
    '/admin/netaclaw/skill/overlaps',
    'operator',
    Fields({ agentId: Optional(Id) }),
    List(OverlapGroup),
  ),
};
