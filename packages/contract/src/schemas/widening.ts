import { Type, type Static } from '@sinclair/typebox';
import { oneOf, Strings } from './common';

/**
 * One thing that a revision adds in reach.
 *
 * - `depends-on`, `inject-to`: the skill `subject` newly declares `names`.
 * - `profile`: its profile newly lists the skill `subject`, or gives it to the agents `names`.
 * - `unlisted`: its profile drops `subject`, whose own `inject_to` then gives it to `names`.
 * - `fills-dependency`, `fills-profile`: it becomes what the skills `names` mean by `subject`.
 * - `agent-prompt`, `agent-reads`: the agent `subject` would get the skills `names`.
 */
export const Widening = Type.Object({
  kind: oneOf(
    'depends-on',
    'inject-to',
    'profile',
    'unlisted',
    'fills-dependency',
    'fills-profile',
    'agent-prompt',
    'agent-reads',
  ),
  subject: Type.String(),
  names: Strings,
});
export type Widening = Static<typeof Widening>;

export const Widenings = Type.Array(Widening, { description: 'What it adds in reach; empty if nothing' });
