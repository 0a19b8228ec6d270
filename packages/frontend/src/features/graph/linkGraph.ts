import type { GraphNode, SkillGraph } from '@skillhub/contract';

export interface Vertex extends Omit<GraphNode, 'needs'> {
  /** What it needs has a lower place, unless that step closes a cycle. */
  place: number;
  needs: Vertex[];
  neededBy: Vertex[];
  cycle?: Cycle;
}

export interface Cycle {
  path: Vertex[];
  members: Vertex[];
}

export interface Graph {
  vertices: Vertex[];
  cycles: Cycle[];
  /** What some skill needs and cannot have. */
  gaps: Vertex[];
  focus: Vertex | undefined;
}

/** The server's graph, with references for places, and edges that can be followed both ways. */
export function linkGraph({ nodes, cycles: knots, focus }: SkillGraph): Graph {
  const vertices = nodes.map((node, place): Vertex => ({ ...node, place, needs: [], neededBy: [] }));
  const at = (places: number[] = []) => places.flatMap((place) => vertices[place] ?? []);
  for (const vertex of vertices) {
    vertex.needs = at(nodes[vertex.place]?.needs);
    for (const needed of vertex.needs) needed.neededBy.push(vertex);
  }
  const cycles = knots.map(({ path, members }) => ({ path: at(path), members: at(members) }));
  for (const cycle of cycles) for (const member of cycle.members) member.cycle = cycle;
  const gaps = vertices.filter(({ state, neededBy }) => state !== 'ready' && neededBy.length > 0);
  return { vertices, cycles, gaps: gaps.sort(byName), focus: vertices[focus ?? -1] };
}

export const byName = (a: Vertex, b: Vertex) => compareNames(a.name, b.name);

const { compare: compareNames } = new Intl.Collator('en', { numeric: true });

export const neighboursOf = ({ needs, neededBy }: Vertex) => [...needs, ...neededBy];

export const namesOf = (vertices: Vertex[]) => vertices.map(({ name }) => name);

export const hasEdges = ({ vertices }: Graph) => vertices.some(({ needs }) => needs.length > 0);
