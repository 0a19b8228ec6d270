// Apart from the schemas, so that the console can use these without loading TypeBox.

export const BUILDER_LIMITS = { steps: 20, goalChars: 2000, stepChars: 300 } as const;
/** The console's page. `?draft=<id>` opens what an agent left. */
export const BUILDER_PAGE = '/agent/stacks/new';

/** In place of a candidate's key: no skill for this step. */
export const NO_SKILL = 'none';

export const RANK_WEIGHTS = { fit: 30, adoption: 25, safety: 15, evidence: 15, ease: 10, maintenance: 5 } as const;
