import type { Adoption, Candidate, SkillFile, Trial, Vetting } from '@skillhub/contract';
import type { Skill } from '../../library/skill';
import type { Setup } from '../../readiness/setup';

export type Place = Candidate['place'];

/** A skill that might join the stack, with all that it is judged by. */
export interface Prospect {
  key: string;
  /** As it is in the library, or as it would be there under its own name. */
  skill: Skill;
  isInstalled: boolean;
  /** Its listing is still stored, but the last refresh found no such source. */
  isSourceGone?: boolean;
  body: string;
  files: readonly SkillFile[];
  vetting: Vetting;
  /** No admin has to look at its findings, or one has. */
  isAccepted: boolean;
  /** The start of its licence file. */
  licenceText: string | undefined;
  adoption: Adoption;
  /** The key of what each name in `depends_on` would mean. */
  dependencies: { name: string; key: string | undefined }[];
  /** The last one of these very bytes. */
  trial: Trial | undefined;
}

/** Where the builder looks. One serves one recommendation, so it may remember what it has read. */
export interface Shelves {
  /** Those that may be searched, in order. */
  places: readonly Place[];
  setup: Setup;
  /** Best first. */
  search(place: Place, text: string, limit: number): Promise<{ key: string; score: number }[]>;
  /** By key, as `SearchIndex.bearings` gives it. Nothing without a model. */
  closeness(text: string, keys: readonly string[]): Promise<ReadonlyMap<string, number | undefined>>;
  /** Nothing if it is gone. */
  load(key: string): Promise<Prospect | undefined>;
  placeOf(prospect: Prospect): Place;
  /** The installed skill of that name. */
  named(name: string): Skill | undefined;
}
