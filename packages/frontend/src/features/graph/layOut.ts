import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { Vertex } from './linkGraph';
import { squeeze, type Slot } from './squeeze';

export const NODE_HEIGHT = 26;
const NODE_GAP = 8;
const ARROW_GAP = 4;
const COLUMN_GAP = 56;
const GROUP_GAP = 20;

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are its middle. */
export interface Box extends Point {
  vertex: Vertex;
  width: number;
}

export interface Arrow {
  from: Vertex;
  to: Vertex;
  path: string;
}

export interface Drawing extends Size {
  groups: (Point & { boxes: Box[]; arrows: Arrow[] })[];
}

/** Each group from left to right, with what is needed on the right. The groups are then put in rows. */
export function layOut(groups: Vertex[][], widthOf: (vertex: Vertex) => number): Drawing {
  const parts = groups.map((group) => layOutGroup(group, widthOf));
  const area = parts.reduce((sum, { width, height }) => sum + (width + GROUP_GAP) * (height + GROUP_GAP), 0);
  const rowWidth = Math.max(Math.sqrt(area * 1.6), ...parts.map(({ width }) => width));
  const drawing: Drawing = { width: 0, height: 0, groups: [] };
  let [x, y] = [0, 0];
  for (const { width, height, boxes, arrows } of parts) {
    if (x + width > rowWidth) [x, y] = [0, drawing.height + GROUP_GAP];
    drawing.groups.push({ x, y, boxes, arrows });
    drawing.width = Math.max(drawing.width, x + width);
    drawing.height = Math.max(drawing.height, y + height);
    x += width + GROUP_GAP;
  }
  return drawing;
}

function layOutGroup(group: Vertex[], widthOf: (vertex: Vertex) => number) {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir: 'LR', nodesep: NODE_GAP, edgesep: ARROW_GAP, ranksep: COLUMN_GAP });
  const key = ({ place }: Vertex) => `n${place}`;
  for (const vertex of group) graph.setNode(key(vertex), { width: widthOf(vertex), height: NODE_HEIGHT });
  const edges = group.flatMap((from) =>
    from.needs.filter((to) => to !== from && graph.hasNode(key(to))).map((to) => ({ from, to })),
  );
  // The step that closes a cycle is turned round here, so that the columns agree with the order of resolution.
  const edgeOf = (from: Vertex, to: Vertex) =>
    from.place > to.place ? { v: key(from), w: key(to) } : { v: key(to), w: key(from), name: 'back' };
  for (const { from, to } of edges) graph.setEdge(edgeOf(from, to), {});
  layout(graph);

  // All in a column are as wide as its widest, so arrows bend only between columns and pass behind no skill.
  const columns = new Map<number, { width: number; slots: Slot[] }>();
  function enter({ x = 0, y = 0, width = 0 }: Partial<Point & Size>, room: number) {
    const [slot, column] = [{ x, y, room }, columns.get(x) ?? { width, slots: [] }];
    column.slots.push(slot);
    columns.set(x, { ...column, width: Math.max(column.width, width) });
    return slot;
  }
  const slots = new Map(group.map((vertex) => [vertex, enter(graph.node(key(vertex)), NODE_HEIGHT + NODE_GAP)]));
  const routes = edges.map(({ from, to }) => {
    const bends = graph.edge(edgeOf(from, to)).points?.slice(1, -1) ?? [];
    return { from, to, passes: bends.filter(({ x }) => columns.has(x)).map((point) => enter(point, ARROW_GAP)) };
  });
  const { width = 0, height = 0 } = graph.graph();
  const squeezed = squeeze(
    [...columns.values()].map((column) => column.slots),
    height,
  );

  const across = ({ x, y }: Point = { x: 0, y: 0 }, drop = 0) => {
    const half = (columns.get(x)?.width ?? 0) / 2;
    return [x - half, x + half].map((side) => ({ x: side, y: y + drop }));
  };
  const arrows = routes.map(({ from, to, passes }): Arrow => {
    const closes = from.place < to.place;
    // It leaves and arrives a little lower, to be told from the arrow that it answers.
    const [first, last] = (closes ? [to, from] : [from, to]).map((end) => across(slots.get(end), closes ? 7 : 0));
    const points = [first ?? [], ...passes.map((pass) => across(pass)), last ?? []].flat().slice(1, -1);
    return { from, to, path: curveThrough(closes ? points.reverse() : points) };
  });
  const boxes = [...slots].map(([vertex, { x, y }]): Box => ({ vertex, x, y, width: columns.get(x)?.width ?? 0 }));
  return { width, height: squeezed, boxes, arrows };
}

/** Level at each point. */
function curveThrough(points: Point[]): string {
  const steps = points.map(({ x, y }, index) => {
    const last = points[index - 1];
    return last ? `C${(last.x + x) / 2},${last.y} ${(last.x + x) / 2},${y} ${x},${y}` : `M${x},${y}`;
  });
  return steps.join('');
}
