import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reachOf } from '../access/reach-of';
import { Catalogue } from '../library/catalogue';
import { describeSkill } from '../library/describe-skill';
import { parseTree } from '../tree/prepare-revision';
import { dependenciesFirst } from './dependencies-first';
import { graphOf } from './dependency-graph';
import { cycleThrough, findKnots } from './find-cycles';

const SEEDED = { seed: 5, numRuns: 400 };
/** Each node's list of what it needs, with repeats, self-loops and cycles; and some roots. */
const anyGraph = fc.integer({ min: 1, max: 14 }).chain((size) => {
  const nodes = (maxLength) => fc.array(fc.nat(size - 1), { maxLength });
  return fc.tuple(fc.array(nodes(3), { minLength: size, maxLength: size }), nodes(6));
});

/** By the plainest means: all that lies one or more steps away. */
function beyond(edges, start) {
  const found = new Set(edges[start]);
  for (const node of found) for (const next of edges[node]) found.add(next);
  return found;
}

describe('the walk', () => {
  it('ends, and gives each node that the roots lead to exactly once', () => {
    fc.assert(
      fc.property(anyGraph, ([edges, roots]) => {
        const asked = [];
        const { order } = dependenciesFirst(roots, (node) => (asked.push(node), edges[node]));
        const expected = [...new Set(roots.flatMap((root) => [root, ...beyond(edges, root)]))].sort();
        expect([order.toSorted(), asked.toSorted()]).toEqual([expected, expected]);
      }),
      SEEDED,
    );
  });

  it('puts a dependency first unless it leads back to what needs it', () => {
    fc.assert(
      fc.property(anyGraph, ([edges, roots]) => {
        const { order, neededBy } = dependenciesFirst(roots, (node) => edges[node]);
        for (const node of order)
          for (const needed of edges[node])
            if (!beyond(edges, needed).has(node)) expect(order.indexOf(needed)).toBeLessThan(order.indexOf(node));
        for (const [node, by] of neededBy) expect(edges[by]).toContain(node);
      }),
      SEEDED,
    );
  });

  it('keeps its order when more roots follow', () => {
    fc.assert(
      fc.property(anyGraph, ([edges, roots]) => {
        const [some, all] = [roots.slice(0, 2), roots].map(
          (from) => dependenciesFirst(from, (node) => edges[node]).order,
        );
        expect(all.slice(0, some.length)).toEqual(some);
      }),
      SEEDED,
    );
  });
});

it('finds exactly the nodes that are in cycles, each with a real path back to itself', () => {
  fc.assert(
    fc.property(anyGraph, ([edges]) => {
      const needs = (node) => edges[node];
      const knots = findKnots(edges.keys(), needs);
      for (const node of edges.keys()) {
        const own = knots.filter((knot) => knot.includes(node));
        const mutual = [...beyond(edges, node)].filter((other) => beyond(edges, other).has(node));
        expect(own.flat().sort()).toEqual(mutual.sort());
        if (own.length === 0) continue;
        const path = cycleThrough(node, new Set(own[0]), needs);
        expect([path[0], path.at(-1), new Set(path).size]).toEqual([node, node, path.length - 1]);
        for (let step = 1; step < path.length; step++) expect(edges[path[step - 1]]).toContain(path[step]);
      }
    }),
    SEEDED,
  );
});

describe('a library of 10,000 skills in a row', () => {
  const { manifest } = parseTree('s', [
    { path: 'SKILL.md', bytes: Buffer.from('---\nname: s\ndescription: d\n---\n') },
  ]);
  const agent = { name: 'a', app: 'x', profileSkillId: null, skills: new Set(), alwaysLoad: new Set(), tools: [] };

  /** Counts every look at a skill's dependencies, which is the work that could grow by the square. */
  function chain(length, closed) {
    const work = { looks: 0 };
    const skills = Array.from({ length }, (_, id) => {
      const dependsOn = closed || id + 1 < length ? [`s${(id + 1) % length}`] : [];
      const own = { ...manifest, name: `s${id}`, injectTo: id ? [] : ['a'] };
      Object.defineProperty(own, 'dependsOn', { get: () => (work.looks++, dependsOn) });
      return {
        id,
        name: `s${id}`,
        status: 1,
        held: 0,
        installedAt: 0,
        diagnostics: [],
        notices: [],
        origin: { url: null },
        manifest: own,
      };
    });
    const catalogue = Catalogue.of(1, skills);
    const reach = reachOf(agent, catalogue);
    const notes = skills
      .flatMap((skill) => describeSkill(skill, catalogue).diagnostics.map(({ message }) => message))
      .join();
    return { catalogue, skills, reach, looks: work.looks, noted: notes.length };
  }

  it.each([false, true])('resolves in order, in linear work (closed into a ring: %s)', (closed) => {
    const [short, long] = [chain(1000, closed), chain(10_000, closed)];
    expect(long.reach.injected.map(({ skill }) => skill.id)).toEqual(long.skills.map(({ id }) => id).reverse());
    expect(long.looks).toBeLessThan(short.looks * 10.1);
    expect(long.noted).toBeLessThan(short.noted * 11);
    expect(graphOf(long.catalogue).knotOf(long.skills[5])?.path.length).toBe(closed ? 10_001 : undefined);
  });
});
