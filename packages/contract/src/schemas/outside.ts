import { Type, type Static } from '@sinclair/typebox';
import { Id, IsoTime, Name, nullable, oneOf, Paging, plainText } from './common';
import { Diagnostic } from './diagnostic';
import { DiscoveredSkill, Discovery, FailureSummary, JobId, JobStep, OnConflict } from './install';
import { Manifest, Origin } from './skill';
import { Vetting } from './vetting';

const { Array: List, Boolean: Flag, Integer, Object: Fields, Optional, String: Text } = Type;

export const SubscriptionKind = oneOf('git', 'well-known');
export type SubscriptionKind = Static<typeof SubscriptionKind>;

/** What GitHub says of a whole repository, and so of no one skill in it. */
export const RepositoryStats = Fields({
  stars: Integer(),
  pushedAt: nullable(IsoTime),
  archived: Flag(),
  checkedAt: IsoTime,
});
export type RepositoryStats = Static<typeof RepositoryStats>;

export const Subscription = Fields({
  id: Id,
  kind: SubscriptionKind,
  title: Text(),
  url: Text({ description: "The repository, or the base of the site's index" }),
  ref: nullable(Text({ description: 'The branch, tag or commit that was read' })),
  path: Text({ description: 'The folder that is listed, `.` for all' }),
  commit: nullable(Text()),
  skillCount: Integer(),
  state: oneOf('waiting', 'refreshing', 'current', 'failed'),
  progress: nullable(Fields({ jobId: JobId, step: JobStep, percent: Integer() })),
  failure: nullable(FailureSummary),
  notes: List(Text(), { description: 'What the last good refresh left out or could not verify' }),
  checkedAt: nullable(IsoTime),
  lastSuccessAt: nullable(IsoTime),
  stats: nullable(RepositoryStats),
});
export type Subscription = Static<typeof Subscription>;

const Wait = Optional(Flag({ description: 'Reply when the refresh has ended. True by default' }));

export const SubscribeRequest = Fields({
  url: Name,
  kind: Optional(SubscriptionKind),
  branch: Optional(Text({ maxLength: 255 })),
  version: Optional(Text({ maxLength: 255, description: 'A tag or commit' })),
  wait: Wait,
});
export type SubscribeRequest = Static<typeof SubscribeRequest>;

export const RefreshRequest = Fields({ id: Optional(Id), wait: Wait });

export const Licence = Fields({
  name: nullable(
    Text({ description: 'As declared, or the SPDX id of a known text. Null for a text that is not known' }),
  ),
  from: oneOf('manifest', 'skill', 'repository'),
  file: nullable(Text()),
});
export type Licence = Static<typeof Licence>;

export const OutsideId = Text({ minLength: 1, maxLength: 64 });

/** A skill of a subscribed source. It is not in the library, and no agent can see it. */
export const OutsideSkill = Fields({
  id: Text({ description: 'The same for as long as the subscription has a skill in that folder' }),
  subscription: Type.Pick(Subscription, ['id', 'kind', 'title', 'url', 'stats']),
  name: Text(),
  manifest: Manifest,
  diagnostics: List(Diagnostic),
  valid: Flag(),
  role: DiscoveredSkill.properties.role,
  fingerprint: Text(),
  origin: Origin,
  vetting: Vetting,
  licence: nullable(Licence),
  repositorySkills: Integer({ description: 'How many skills its whole repository or index has' }),
  existing: DiscoveredSkill.properties.existing,
});
export type OutsideSkill = Static<typeof OutsideSkill>;

export const OutsideFilter = Fields({
  query: Optional(Text({ maxLength: 1000 })),
  subscriptionId: Optional(Id),
  page: Paging.page,
  size: Optional(Integer({ minimum: 1, maximum: 200 })),
});
export type OutsideFilter = Static<typeof OutsideFilter>;

export const OutsidePreview = Fields({
  skill: OutsideSkill,
  content: Text({ description: 'The instructions, without frontmatter' }),
  files: List(Fields({ path: Text(), size: Integer() })),
  /** What installing it would do, as `discover` tells it. */
  offer: DiscoveredSkill,
  gaps: Discovery.properties.gaps,
  needs: List(Fields({ name: Text(), id: nullable(Text()), installed: nullable(Text()) }), {
    description: 'Its dependencies, each with the outside skill or the installed one that it means',
  }),
});
export type OutsidePreview = Static<typeof OutsidePreview>;

export const OutsidePick = Fields({
  id: OutsideId,
  fingerprint: Text({ maxLength: 64, description: 'As it was shown: install that or fail' }),
  onConflict: Optional(OnConflict),
  alias: Optional(Name),
});
export type OutsidePick = Static<typeof OutsidePick>;

export const GitHubSettings = Fields({ enabled: Flag(), server: Text(), hasToken: Flag() });
export type GitHubSettings = Static<typeof GitHubSettings>;

/** A field that is left out keeps its value, and an empty one is cleared. */
export const GitHubForm = Fields({
  enabled: Flag(),
  server: Optional(plainText(500)),
  token: Optional(plainText(4096)),
});
export type GitHubForm = Static<typeof GitHubForm>;

export const FoundRepository = Fields({
  name: Text(),
  url: Text(),
  description: Text(),
  stats: RepositoryStats,
  subscribed: Flag(),
});
export type FoundRepository = Static<typeof FoundRepository>;
