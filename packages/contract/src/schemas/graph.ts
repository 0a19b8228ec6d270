import { Type, type Static } from '@sinclair/typebox';
import { Id, nullable, oneOf } from './common';

const Places = Type.Array(Type.Integer(), { description: 'Places in `nodes`' });

export const GraphNode = Type.Object({
  id: nullable(Id),
  name: Type.String(),
  state: oneOf('ready', 'needs-setup', 'held', 'invalid', 'off', 'missing'),
  needs: Places,
  inTrash: Type.Optional(Type.Boolean({ description: 'It is missing, and the trash has a skill of its name' })),
  source: Type.Optional(
    Type.Object(
      { url: Type.String(), branch: nullable(Type.String()), pin: nullable(Type.String()) },
      { description: 'It is missing, and what needs it came from this git repository' },
    ),
  ),
});
export type GraphNode = Static<typeof GraphNode>;

export const SkillGraph = Type.Object({
  nodes: Type.Array(GraphNode, { description: 'Each after all that it needs, but for the steps that close cycles' }),
  cycles: Type.Array(Type.Object({ path: Places, members: Places }), {
    description: 'Each group of skills that all depend on each other, with the path of one cycle in it',
  }),
  focus: nullable(
    Type.Integer({
      description: 'The place of the skill asked for. Before it is what it needs, in order; after it, what needs it',
    }),
  ),
});
export type SkillGraph = Static<typeof SkillGraph>;
