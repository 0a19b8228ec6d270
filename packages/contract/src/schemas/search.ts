import { Type, type Static } from '@sinclair/typebox';
import { SkillAccess } from './agent';
import { Id, nullable, oneOf, Strings } from './common';

export const Marked = Type.Array(Type.String(), { description: 'Plain text in pieces. Every second piece matched' });
export type Marked = Static<typeof Marked>;

export const MatchField = oneOf('name', 'description', 'label', 'tags', 'source', 'headings', 'body');
export type MatchField = Static<typeof MatchField>;

/** Why a skill matches a query. */
export const Match = Type.Object({
  id: Id,
  fields: Type.Array(MatchField, { description: 'After the description, only those that match a further word' }),
  name: Marked,
  description: Marked,
  excerpt: Type.Optional(Type.Object({ field: MatchField, text: Marked })),
  translated: Type.Array(Type.String(), { description: 'The typed words that matched only in translation' }),
});
export type Match = Static<typeof Match>;

export const SearchRanking = Type.Object({
  ids: Type.Array(Id, { description: 'Best first. No skill that matches a word is left out' }),
  strong: Type.Integer({ description: 'How many of them come near the best' }),
  byMeaning: Type.Array(Id, { description: 'Those that match no word' }),
});
export type SearchRanking = Static<typeof SearchRanking>;

export const Contender = Type.Object({ rank: Type.Integer(), byMeaning: Type.Boolean(), match: Match });
export type Contender = Static<typeof Contender>;

/** How one skill fares for one request. */
export const TriggerTrial = Type.Object({
  rank: nullable(
    Type.Integer({ description: 'From 1; null if it does not match. A hidden skill gets the rank that it would have' }),
  ),
  among: Type.Integer({ description: 'How many skills compete' }),
  contenders: Type.Array(Contender, { description: 'The first few, the skill itself and its neighbours' }),
  lacking: Type.Array(Type.String(), { description: "The request's words that its name and description lack" }),
  access: Type.Optional(
    Type.Omit(SkillAccess, ['name'], { description: 'Without an agent, only if no agent can see it' }),
  ),
  shown: Type.Optional(
    oneOf('in-prompt', 'beside-request', 'name-only', 'not-shown', 'planned', 'not-planned', 'stopped'),
  ),
});
export type TriggerTrial = Static<typeof TriggerTrial>;

const Likeness = Type.Number({ description: 'Up to 1, for the same words' });

export const Rival = Type.Object({ id: Id, likeness: Likeness, shared: Strings });
export type Rival = Static<typeof Rival>;

export const OverlapGroup = Type.Object({ ids: Type.Array(Id), likeness: Likeness, shared: Strings });
export type OverlapGroup = Static<typeof OverlapGroup>;
