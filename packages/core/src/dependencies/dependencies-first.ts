export interface Walk<Node> {
  /** Each once, after all that it needs, but for the one step that closes a cycle. */
  order: Node[];
  /** What led to each node first. A root that nothing led to has no entry. */
  neededBy: Map<Node, Node>;
}

/** Depth first, in the order given, so the result is fixed. It keeps its own stack, so a chain may be any length. */
export function dependenciesFirst<Node>(roots: Iterable<Node>, needs: (node: Node) => readonly Node[]): Walk<Node> {
  const walk: Walk<Node> = { order: [], neededBy: new Map() };
  const seen = new Set<Node>();
  const stack: { node: Node; rest: Iterator<Node> }[] = [];
  const enter = (node: Node) => {
    seen.add(node);
    stack.push({ node, rest: needs(node).values() });
  };
  for (const root of roots) {
    if (!seen.has(root)) enter(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const next = top.rest.next();
      if (next.done) {
        walk.order.push(top.node);
        stack.pop();
      } else if (!seen.has(next.value)) {
        walk.neededBy.set(next.value, top.node);
        enter(next.value);
      }
    }
  }
  return walk;
}
