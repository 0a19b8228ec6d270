import { Type } from '@sinclair/typebox';
import { Id, Nothing } from '../schemas/common';
import { Answer, BriefAnswer, Counted, DayReads, ReadsQuery, SkillReads } from '../schemas/insight';
import { Fields, Flag, get, List, Optional, Text } from './declare';

export const insightRoutes = {
  whySkill: get(
    '/admin/netaclaw/why/skill',
    'operator',
    Fields({ skillId: Id, agentId: Optional(Id) }),
    Fields({ ...Counted, answers: List(Answer) }),
  ),
  whyAgent: get(
    '/admin/netaclaw/why/agent',
    'operator',
    Fields({ agentId: Id }),
    Fields({ ...Counted, answers: List(BriefAnswer) }),
  ),
  readsByDay: get('/admin/netaclaw/reads/days', 'operator', ReadsQuery, Fields({ ...Counted, days: List(DayReads) })),
  readsTop: get('/admin/netaclaw/reads/top', 'operator', Type.Omit(ReadsQuery, ['skillId']), List(SkillReads)),
  readsUnused: get(
    '/admin/netaclaw/reads/unused',
    'operator',
    Nothing,
    Fields({
      ...Counted,
      skills: List(Fields({ skillId: Id, name: Text(), assigned: Flag(), visible: Flag() })),
    }),
  ),
};
