import { Type, type Static } from '@sinclair/typebox';
import { Boundary } from './builder-plan';
import { IsoTime, nullable, oneOf } from './common';

/** How a stack was built, as it stood on `checkedAt`. Only the builder writes one, and edits leave it alone. */
export const StackRecord = Type.Object({
  goal: Type.String(),
  steps: Type.Array(
    Type.Object({
      title: Type.String(),
      boundary: Boundary,
      status: oneOf('skill', 'tool', 'model', 'uncovered'),
      skill: nullable(Type.String({ description: 'Its primary, by the name that it was installed under' })),
    }),
  ),
  skills: Type.Array(
    Type.Object({
      name: Type.String(),
      role: oneOf('required', 'helpful'),
      trial: oneOf('pass', 'fail', 'not-run'),
    }),
  ),
  /** The widest of the steps'. */
  boundary: Boundary,
  checkedAt: IsoTime,
});
export type StackRecord = Static<typeof StackRecord>;
