import { Id } from '../schemas/common';
import { SkillGraph } from '../schemas/graph';
import { Fields, get, Optional } from './declare';

export const graphRoutes = {
  skillGraph: get('/admin/netaclaw/skill/graph', 'operator', Fields({ id: Optional(Id) }), SkillGraph),
};
