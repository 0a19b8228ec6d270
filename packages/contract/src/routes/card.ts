import type { Static } from '@sinclair/typebox';
import { Plan } from '../schemas/builder-plan';
import { Id, oneOf } from '../schemas/common';
import { Fields, Optional, post, Text } from './declare';

const CardLanguage = oneOf('en', 'zh');
export type CardLanguage = Static<typeof CardLanguage>;

const language = Optional(CardLanguage);
const Drawn = Fields({ svg: Text({ description: 'A whole SVG file' }) });

export const cardRoutes = {
  stackCard: post('/admin/netaclaw/stack/card', 'operator', Fields({ id: Id, language }), Drawn),
  /** Works the recommendation out again, so the card says only what the server has checked. */
  builderCard: post('/admin/netaclaw/builder/card', 'admin', Fields({ plan: Plan, language }), Drawn),
};
