import { Type, type Static } from '@sinclair/typebox';
import { Reason } from '../builder-reasons';
import { Boundary, CandidateKey, ConflictKind, Plan } from './builder-plan';
import { IsoTime, nullable, oneOf, Strings } from './common';

const Numbers = Type.Array(Type.Integer());
const Reasons = Type.Array(Reason);

/** `reject` is final. `hold` keeps it from being chosen, unless a person picks it and accepts the reason. */
export const GateFailure = Type.Object({
  gate: oneOf('origin', 'install', 'claim', 'runtime', 'findings', 'account', 'licence'),
  verdict: oneOf('reject', 'hold'),
  reason: Reason,
});
export type GateFailure = Static<typeof GateFailure>;

export const Trial = Type.Object({
  result: oneOf('pass', 'fail', 'not-run'),
  time: nullable(IsoTime),
  reason: Reason,
  /** Each command that ran, for technical details. */
  runs: Type.Array(
    Type.Object({
      file: Type.String(),
      command: Type.String(),
      outcome: oneOf('started', 'broken', 'lacks', 'unclear'),
      output: Type.String({ description: "Its end. The skill's own text" }),
    }),
  ),
});
export type Trial = Static<typeof Trial>;

const Part = nullable(Type.Number({ description: 'From 0 to 100. Null is unknown, and is left out of the total' }));

export const Ranking = Type.Object({
  total: Type.Number(),
  fit: Part,
  adoption: Part,
  safety: Part,
  evidence: Part,
  ease: Part,
  maintenance: Part,
});
export type Ranking = Static<typeof Ranking>;

/** Null is unknown. Stars and last activity are the repository's, not the skill's. */
export const Adoption = Type.Object({
  reads: nullable(Type.Integer()),
  agents: nullable(Type.Integer()),
  stars: nullable(Type.Integer()),
  repositorySkills: nullable(Type.Integer()),
  lastActivity: nullable(IsoTime),
});
export type Adoption = Static<typeof Adoption>;

export const Candidate = Type.Object({
  key: CandidateKey,
  name: Type.String(),
  description: Type.String(),
  /** `stack` and `library` are already here. */
  place: oneOf('stack', 'library', 'outside'),
  /** The required and the helpful make up the stack. */
  role: oneOf('required', 'helpful', 'alternative', 'not-recommended'),
  reasons: Reasons,
  /** The steps that it is the primary of. None for a dependency. */
  steps: Numbers,
  /** Empty if it passed them all. */
  gates: Type.Array(GateFailure),
  trial: Trial,
  // The rest is for technical details.
  ranking: Ranking,
  adoption: Adoption,
  licence: nullable(Type.String()),
  fingerprint: Type.String(),
  url: nullable(Type.String()),
  path: Type.String(),
  commit: nullable(Type.String()),
});
export type Candidate = Static<typeof Candidate>;

/** What became of the plan's step at the same place. */
export const StepResult = Type.Object({
  title: Type.String(),
  status: oneOf('skill', 'tool', 'model', 'uncovered'),
  reason: Reason,
  primary: nullable(CandidateKey),
  /** What it could be swapped to, best first, the primary included. `fit` is from 0 to 100. */
  options: Type.Array(Type.Object({ key: CandidateKey, fit: Type.Integer() })),
  /** As given, or else read from the title. */
  boundary: Boundary,
  approval: Type.Boolean(),
  /** The wordings that were searched. */
  searched: Type.Array(Type.Object({ way: oneOf('need', 'operation', 'outcome', 'connection'), text: Type.String() })),
  /** For an uncovered step, with the opt-in: repositories that GitHub found. Nothing in them is vetted. */
  leads: Type.Array(Type.Object({ url: Type.String(), name: Type.String(), description: Type.String() })),
});
export type StepResult = Static<typeof StepResult>;

export const Conflict = Type.Object({
  kind: ConflictKind,
  keys: Strings,
  by: oneOf('server', 'model'),
  reason: Reason,
  remedy: oneOf('one-primary', 'handoff', 'exclusive', 'leave-out'),
  resolution: Reason,
  /** A person has to decide. Otherwise the stack as built resolves it. */
  open: Type.Boolean(),
});
export type Conflict = Static<typeof Conflict>;

export const Recommendation = Type.Object({
  /** The plan as it was read, with what a model judged. Change this one and send it again. */
  plan: Plan,
  steps: Type.Array(StepResult),
  /** The stack in the order of use, then the alternatives, then the rest. */
  candidates: Type.Array(Candidate),
  conflicts: Type.Array(Conflict),
  /** Accounts, costs, publishing and set-up. */
  notices: Reasons,
  /** The widest of the steps'. */
  boundary: Boundary,
  checkedAt: IsoTime,
});
export type Recommendation = Static<typeof Recommendation>;
