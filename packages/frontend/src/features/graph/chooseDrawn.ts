import { neighboursOf, type Graph, type Vertex } from './linkGraph';

export const MOST_DRAWN = 250;
/** A layout's time goes by how many columns its arrows cross, all told. */
const MOST_CROSSED = 1200;
/** Of a graph that is too large, so many steps from a centre are drawn, and so many new neighbours of each skill. */
const STEPS = 6;
const NEIGHBOURS = 16;

/** The connected groups to draw, largest first, each starting with its centre. All of the graph, if that is quick to lay out. */
export function chooseDrawn({ vertices, focus }: Graph): Vertex[][] {
  const degree = ({ needs, neededBy }: Vertex) => needs.length + neededBy.length;
  const seen = new Set<Vertex>();
  const groups: [Vertex, ...Vertex[]][] = [];
  for (const centre of focus ? [focus] : vertices.toSorted((a, b) => degree(b) - degree(a))) {
    if (seen.has(centre)) continue;
    const group = around(centre, Infinity, Infinity);
    for (const vertex of group) seen.add(vertex);
    groups.push([centre, ...group.slice(1)]);
  }
  groups.sort((a, b) => b.length - a.length);
  if (vertices.length <= MOST_DRAWN && columnsCrossed(vertices) <= MOST_CROSSED) return groups;

  const drawn: Vertex[][] = [];
  let [room, crossings] = [MOST_DRAWN, MOST_CROSSED];
  for (const [centre] of groups) {
    let part = around(centre, STEPS, NEIGHBOURS).slice(0, room);
    while (columnsCrossed(part) > crossings) part = part.slice(0, Math.floor(part.length * 0.8));
    if (part.length < 2) break;
    drawn.push(part);
    room -= part.length;
    crossings -= columnsCrossed(part);
  }
  return drawn;
}

/** Nearest first, so any first part of it is connected. */
function around(centre: Vertex, steps: number, neighbours: number): Vertex[] {
  const distances = new Map([[centre, 0]]);
  for (const [vertex, distance] of distances) {
    if (distance === steps) break;
    // Each way has its own share, or what a skill needs could crowd out all that needs it.
    for (const way of [vertex.needs, vertex.neededBy])
      for (const next of way.filter((one) => !distances.has(one)).slice(0, neighbours))
        distances.set(next, distance + 1);
  }
  return [...distances.keys()];
}

/** With each skill one column past all that lie before it. The layout finds columns that are no worse. */
function columnsCrossed(vertices: Vertex[]): number {
  const columns = new Map<Vertex, number>();
  let crossed = 0;
  for (const vertex of vertices.toSorted((a, b) => a.place - b.place)) {
    const before = neighboursOf(vertex).flatMap((other) => columns.get(other) ?? []);
    const column = Math.max(-1, ...before) + 1;
    columns.set(vertex, column);
    for (const other of before) crossed += column - other;
  }
  return crossed;
}
