import { addToGroup } from '../add-to-group';
import { dependenciesFirst } from './dependencies-first';

type Needs<Node> = (node: Node) => readonly Node[];

/** The largest groups in which every node leads to every other and back to itself. Linear, by Kosaraju's two walks. */
export function findKnots<Node>(nodes: Iterable<Node>, needs: Needs<Node>): Node[][] {
  const { order } = dependenciesFirst(nodes, needs);
  const dependents = new Map<Node, Node[]>();
  for (const node of order) for (const needed of needs(node)) addToGroup(dependents, needed, node);
  const back = dependenciesFirst(order.reverse(), (node) => dependents.get(node) ?? []);

  const knots: Node[][] = [];
  let group: Node[] = [];
  for (const node of back.order) {
    group.push(node);
    if (back.neededBy.has(node)) continue;
    if (group.length > 1 || needs(node).includes(node)) knots.push(group);
    group = [];
  }
  return knots;
}

/** The shortest way from a node of a knot back to itself, with that node at both ends. */
export function cycleThrough<Node>(start: Node, knot: ReadonlySet<Node>, needs: Needs<Node>): Node[] {
  const cameFrom = new Map<Node, Node | undefined>([[start, undefined]]);
  // A map visits what is added to it meanwhile, so it is its own queue.
  for (const node of cameFrom.keys()) {
    for (const next of needs(node)) {
      if (next === start) {
        const path = [start];
        for (let at: Node | undefined = node; at !== undefined; at = cameFrom.get(at)) path.push(at);
        return path.reverse();
      }
      if (knot.has(next) && !cameFrom.has(next)) cameFrom.set(next, node);
    }
  }
  return [];
}
