import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Catalogue } from '../../library/catalogue';
import { parseTree } from '../../tree/prepare-revision';
import { stackFromForm } from '../profile/stack-from-form';
import { gateRoutes, routeTexts } from './run-gate';

const NAMES = [...'abcdefgh'];
const blank = parseTree('a', [{ path: 'SKILL.md', executable: false, bytes: Buffer.from('Text') }]).manifest;
const skillOf = (name, id, { dependsOn = [], ...more } = {}) => ({
  id,
  name,
  status: 1,
  held: 0,
  trashed: null,
  diagnostics: [],
  origin: { source: 'authored', url: null, path: '.', copies: [] },
  manifest: { ...blank, name, dependsOn },
  ...more,
});

function gate(skills, [primary, ...supporting], require = []) {
  const catalogue = Catalogue.of(1, skills);
  const form = { name: 's', skills: [primary, ...supporting], routes: [{ intent: 'x', primary, supporting }] };
  const stack = stackFromForm(form, { before: catalogue, named: (name) => catalogue.named(name) });
  return gateRoutes(stack, [0], { catalogue }, { require });
}

describe('for any dependencies without a cycle', () => {
  const names = (minLength) => fc.array(fc.constantFrom(...NAMES), { minLength, maxLength: 3 });
  const needs = fc.record(
    Object.fromEntries(
      NAMES.map((name, at) => [name, fc.shuffledSubarray(NAMES.slice(0, at), { maxLength: Math.min(at, 2) })]),
    ),
  );
  const closure = (roots, graph) => roots.flatMap((name) => [name, ...closure(graph[name], graph)]);

  it('a plan has what is needed and no more, each once and after its dependencies, the primary first', () => {
    const property = fc.property(needs, names(1), names(0), (graph, route, extra) => {
      const skills = NAMES.map((name, id) => skillOf(name, id, { dependsOn: graph[name] }));
      const { status, plan } = gate(skills, route, extra);
      const [order, roots] = [plan.map(({ name }) => name), [...route, ...extra]];
      expect(status).toBe('ready');
      expect(order.toSorted()).toEqual([...new Set(closure(roots, graph))].sort());
      for (const [at, { name, role }] of plan.entries()) {
        expect(order.slice(0, at)).toEqual(expect.arrayContaining(graph[name]));
        const place = roots.indexOf(name);
        expect(role).toBe(
          place < 0 ? 'dependency' : place === 0 ? 'primary' : place < route.length ? 'supporting' : 'extra',
        );
      }
      // Nothing of a later skill's comes before an earlier one is complete.
      for (const at of roots.keys()) {
        const sofar = new Set(closure(roots.slice(0, at + 1), graph));
        expect(new Set(order.slice(0, sofar.size))).toEqual(sofar);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });

  it('a block names exactly the needed skills that are off', () => {
    const property = fc.property(needs, names(1), names(0), (graph, route, off) => {
      const skills = NAMES.map((name, id) =>
        skillOf(name, id, { dependsOn: graph[name], status: +!off.includes(name) }),
      );
      const { status, problems } = gate(skills, route);
      const expected = new Set(closure(route, graph).filter((name) => off.includes(name)));
      expect([status, new Set(problems.map(({ name }) => name))]).toEqual([
        expected.size ? 'blocked' : 'ready',
        expected,
      ]);
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });
});

it('blocks on an invalid skill, and on a name that only aliased skills claim', () => {
  const claimant = (name, id) => skillOf(name, id, { manifest: { ...blank, name: 'pdf' } });
  const broken = skillOf('a', 1, { diagnostics: [{ severity: 'error' }] });
  expect(gate([broken, claimant('pdf-2', 2), claimant('pdf-3', 3)], ['a', 'pdf']).problems).toMatchObject([
    { name: 'pdf', code: 'ambiguous', reason: expect.stringContaining('pdf-2, pdf-3') },
    { name: 'a', code: 'invalid' },
  ]);
});

it('matches a route by the names that its supporting skills have now', () => {
  const routes = [{ intent: 'x', examples: [], primary: 0, supporting: [1] }];
  const members = [
    { name: 'lead', skillId: null },
    { name: 'before', skillId: 1 },
  ];
  const [{ description }] = routeTexts({ members, routes }, Catalogue.of(1, [skillOf('after', 1)]));
  expect(description.trim()).toBe('after');
});
