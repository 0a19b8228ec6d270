import type { Diagnostic, Origin, RevisionCause } from '@skillhub/contract';
import type { Revision, Skill } from '@skillhub/core';

/** A revision as its source gave it. Its bytes are already in the content store. */
export interface Arrival {
  revision: Revision;
  origin: Origin;
  notices: Diagnostic[];
}

/** One move of a skill to a new live revision. It is plain data, so it can wait in a proposal. */
export interface Step {
  cause: Exclude<RevisionCause, 'merge'>;
  live: Revision;
  /** From a source. If `live` differs, that is this merged with local edits. */
  arrival?: Arrival;
  /** A person settled its conflicts, so it is their work, and is never dropped as a source's revision can be. */
  resolved?: boolean;
  /** For a rollback: the revision brought back, and where the skill then stood with its source. */
  restores?: { revision: number; upstream?: Pick<Skill, 'origin' | 'upstreamRevision' | 'upstreamFingerprint'> };
  /** If not whoever makes the change: an approval does not make its admin the author. */
  author?: string;
}

export const fromSource = (arrival: Arrival, live = arrival.revision): Step => ({ cause: 'source', arrival, live });
