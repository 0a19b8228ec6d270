import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseDrawn, MOST_DRAWN } from './chooseDrawn';
import { layOut, NODE_HEIGHT } from './layOut';
import { linkGraph, neighboursOf } from './linkGraph';

const graphOf = (needs, focus = null) =>
  linkGraph({
    nodes: needs.map((list, id) => ({ id, name: `s-${id}`, state: 'ready', needs: [...new Set(list)] })),
    cycles: [],
    focus,
  });
const upTo = (length, needsOf) => Array.from({ length }, (_, n) => needsOf(n));
const anyNeeds = (most) =>
  fc
    .integer({ min: 2, max: most })
    .chain((n) => fc.array(fc.array(fc.nat(n - 1), { maxLength: 3 }), { minLength: n, maxLength: n }));

test('a small graph is drawn whole, with an arrow for each need and no two skills overlapping', () => {
  const property = fc.property(anyNeeds(20), (needs) => {
    const graph = graphOf(needs);
    const { groups, width, height } = layOut(chooseDrawn(graph), ({ place }) => 60 + ((place * 37) % 90));
    const boxes = groups.flatMap(({ x, y, boxes }) => boxes.map((box) => ({ ...box, x: x + box.x, y: y + box.y })));
    expect(boxes.map(({ vertex }) => vertex.place).sort((a, b) => a - b)).toEqual([...needs.keys()]);
    for (const a of boxes) {
      expect(a.x + a.width / 2 <= width && a.y + NODE_HEIGHT / 2 <= height && a.y >= NODE_HEIGHT / 2).toBe(true);
      const touching = boxes.filter(
        (b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < NODE_HEIGHT,
      );
      expect(touching).toEqual([a]);
    }
    const arrows = groups.flatMap((group) => group.arrows);
    expect(arrows).toHaveLength(graph.vertices.flatMap((from) => from.needs.filter((to) => to !== from)).length);
    for (const { path } of arrows) expect(path).toMatch(/^M[\d.,]+(C[\d., ]+)+$/);
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});

test.each([
  ['a chain of 10,000', upTo(10_000, (n) => (n ? [n - 1] : []))],
  ['a ring of 10,000', upTo(10_000, (n) => [(n + 9999) % 10_000])],
  ['a hub that 2,000 need', upTo(2001, (n) => (n ? [0] : []))],
  ['200 that all need each other', upTo(200, () => upTo(200, (n) => n))],
  ['a chain whose every link needs its end', upTo(240, (n) => (n ? [n - 1, 0] : []))],
  ['3,000 pairs', upTo(6000, (n) => (n % 2 ? [n - 1] : []))],
])('of %s, a bounded and connected part is drawn, around the focus if there is one', (_, needs) => {
  for (const focus of [null, 1, needs.length - 1]) {
    const graph = graphOf(needs, focus);
    const groups = chooseDrawn(graph);
    const drawn = new Set(groups.flat());
    expect(drawn.size).toBeGreaterThan(1);
    expect(drawn.size).toBeLessThanOrEqual(MOST_DRAWN);
    expect([...drawn].every((vertex) => neighboursOf(vertex).some((other) => drawn.has(other)))).toBe(true);
    if (focus !== null) expect(groups[0][0]).toBe(graph.focus);
    const curves = layOut(groups, () => 80).groups.flatMap(({ arrows }) =>
      arrows.flatMap(({ path }) => path.split('C')),
    );
    expect(curves.length).toBeLessThan(2500);
  }
});
