import fc from 'fast-check';
import { expect, it } from 'vitest';
import { refusalFor } from '../access/decide-access';
import { graphOf } from '../dependencies/dependency-graph';
import { Catalogue } from '../library/catalogue';
import { parseTree } from '../tree/prepare-revision';
import { resolveOffers } from './resolve-offers';
import { reachesAgents, wideningOf } from './widening-of';

const NAMES = ['a', 'b', 'c', 'd', 'e'];
const AGENTS = ['x', 'y'];
const blank = parseTree('a', [{ path: 'SKILL.md', executable: false, bytes: Buffer.from('Text') }]).manifest;
const name = fc.constantFrom(...NAMES);
const some = (names) => fc.subarray(names, { maxLength: 2 });
const entry = fc.record({ name, injectTo: fc.option(some(AGENTS)) });
const draft = fc.record({
  declared: name,
  folder: name,
  url: fc.constantFrom('one', 'two'),
  dependsOn: some(NAMES),
  injectTo: some(AGENTS),
  entries: fc.option(fc.array(entry, { maxLength: 3 }), { freq: 2 }),
});

const skillOf = (id, name, { declared, folder, url, dependsOn = [], injectTo = [], entries = null }) => ({
  id,
  name,
  status: 1,
  held: 0,
  trashed: null,
  diagnostics: [],
  origin: { source: 'git', url, path: `${id}/${folder}`, copies: [] },
  manifest: {
    ...blank,
    name: declared,
    dependsOn,
    injectTo,
    profile: entries && { readable: true, skills: entries, order: [], tags: [] },
  },
});

it('says that an agent gains whenever a change lets one read a skill that it could not', () => {
  let gained = 0;
  const property = fc.property(
    fc.array(draft, { minLength: 3, maxLength: 3 }),
    draft,
    fc.integer({ min: 1, max: 4 }),
    some([1, 2, 3]),
    (drafts, next, id, picks) => {
      const skills = drafts.map((one, at) => skillOf(at + 1, NAMES[at], one));
      const [before, after] = [Catalogue.of(0, skills), skillOf(id, NAMES[id - 1], next)];
      const trial = before.with(1, [after]);
      const common = { skills: new Set(picks), alwaysLoad: new Set(), tools: [], profileSkillId: 1 };
      const agents = [
        { ...common, name: 'x', app: 'shop' },
        { ...common, name: 'y', app: null, profileSkillId: null },
      ];
      const reads = (agent, catalogue, id) =>
        catalogue.byId.has(id) && !refusalFor(agent, catalogue.byId.get(id), catalogue);
      if (!agents.some((agent) => [1, 2, 3, 4].some((id) => reads(agent, trial, id) && !reads(agent, before, id))))
        return;
      gained++;
      expect(reachesAgents(wideningOf(before, agents, after))).toBe(true);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 3000 });
  expect(gained).toBeGreaterThan(100);
});

it('offers for each name the skill that it means once the source is installed', () => {
  const property = fc.property(fc.array(draft, { maxLength: 2 }), fc.array(draft, { maxLength: 4 }), (had, offered) => {
    const library = Catalogue.of(
      0,
      had.map((one, at) => skillOf(at + 1, NAMES[at], { ...one, url: 'other' })),
    );
    const skills = offered.map((one, at) => skillOf(at + 10, `alias-${at}`, { ...one, url: 'one' }));
    const resolve = resolveOffers(
      library,
      skills.map((skill) => ({ skill, proper: true })),
    );
    const graph = graphOf(library.with(1, skills));
    for (const skill of skills)
      expect(resolve(skill).map(({ path, installed }) => path ?? library.named(installed ?? '')?.origin.path)).toEqual(
        graph.dependenciesOf(skill).map((dependency) => dependency.skill?.origin.path),
      );
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
