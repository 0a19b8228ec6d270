import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';
import { describe, expect, it } from 'vitest';

const kit = useHub();

const needing = (name, needs, extra = '') => skillMd(name, { extra: `depends_on: ${JSON.stringify(needs)}\n${extra}` });
const filesOf = (needs) =>
  Object.fromEntries(Object.entries(needs).map(([name, list]) => [`${name}/SKILL.md`, needing(name, list)]));
async function install(needs, files = {}, more = {}) {
  const { url } = kit.repo({ ...filesOf(needs), ...files });
  await kit.install(url, more);
  return url;
}

/** With names for places. */
async function graph(name?) {
  const id = name && (await kit.meta(name)).id;
  const { nodes, cycles, focus } = await kit.hub.admin.call('skillGraph', id ? { id } : {});
  const named = (places) => places.map((place) => nodes[place].name);
  return {
    order: nodes.map((node) => node.name),
    focus: nodes[focus]?.name,
    nodes: Object.fromEntries(nodes.map((node) => [node.name, { ...node, needs: named(node.needs) }])),
    cycles: cycles.map(({ path, members }) => ({ path: named(path), members: named(members).sort() })),
  };
}
const usage = (...names) => kit.hub.admin.call('skillUsage', { names });

describe('the graph', () => {
  it('has the skills with an edge, each after what it needs', async () => {
    await install({ a: ['c', 'b'], b: ['C'], c: [], loner: [] });
    expect(await graph()).toMatchObject({ order: ['c', 'b', 'a'], nodes: { a: { needs: ['c', 'b'] } }, cycles: [] });
    expect(await graph('loner')).toMatchObject({ order: ['loner'], focus: 'loner' });
  });

  it('of one skill has what it needs before it, what needs it after it, and nothing else', async () => {
    await install({ top: ['mid', 'aside'], mid: ['z', 'y'], z: ['x'], y: [], x: [], aside: [], cousin: ['x'] });
    expect(await graph('mid')).toMatchObject({
      order: ['x', 'z', 'y', 'mid', 'top'],
      focus: 'mid',
      nodes: { top: { needs: ['mid'] } },
    });
  });

  it('gives a cycle its whole path, from the skill that was asked for', async () => {
    await install({ a: ['b'], b: ['c', 'd'], c: ['a'], d: ['b'], self: ['self'] });
    expect((await graph()).cycles).toEqual([
      { path: ['a', 'b', 'c', 'a'], members: ['a', 'b', 'c', 'd'] },
      { path: ['self', 'self'], members: ['self'] },
    ]);
    expect((await graph('d')).cycles[0].path).toEqual(['d', 'b', 'd']);
  });

  it('says what is amiss with each gap, and where a missing skill may be found', async () => {
    const keyed = needing('keyed', [], 'metadata: {openclaw: {requires: {env: [SOME_KEY]}}}');
    const url = await install(
      { a: ['off', 'binned', 'Ghost', 'keyed'], b: ['ghost'], off: [], binned: [] },
      { 'keyed/SKILL.md': keyed },
    );
    await kit.hub.admin.call('skillSetStatus', { name: 'off', status: 0 });
    await kit.hub.admin.call('skillUninstall', { name: 'binned' });
    await kit.hub.admin.call('skillCreate', { name: 'own', content: needing('own', ['absent']) });
    const { nodes } = await graph();
    expect(nodes).toMatchObject({
      off: { state: 'off' },
      keyed: { state: 'needs-setup' },
      binned: { id: null, state: 'missing', inTrash: true },
      Ghost: { id: null, state: 'missing', inTrash: false, source: { url, branch: 'main', pin: null } },
      b: { needs: ['Ghost'] },
    });
    expect(nodes.absent.source).toBeUndefined();
  });

  it('takes a name to mean the skill of the same source, as /info and /usage do', async () => {
    await install({ base: [] });
    await kit.hub.admin.call('skillSetStatus', { name: 'base', status: 0 });
    await install({ top: ['base'], base: [] }, { 'base/more.md': 'Another.' }, { onConflict: 'rename' });
    const [alias] = (await graph()).nodes.top.needs;
    expect(alias).toMatch(/^base.|.base$/);
    expect((await kit.info('top')).dependencies).toEqual([{ name: 'base', state: 'on' }]);
    expect(await usage('base', alias)).toMatchObject([{ dependents: [] }, { dependents: ['top'] }]);
  });

  it('refuses a skill that is not there', async () => {
    expect(await kit.hub.admin.fail('skillGraph', { id: 999_999 })).toMatchObject({ error: 'SKILL_NOT_FOUND' });
  });
});

describe('what would lose a skill', () => {
  it('is told apart as direct and indirect, leaving out what goes with it', async () => {
    await install({ base: ['top'], mid: ['base'], both: ['base', 'mid'], top: ['mid'] });
    expect(await usage('base')).toMatchObject([{ dependents: ['both', 'mid'], indirect: ['top'] }]);
    expect(await usage('base', 'mid')).toMatchObject([
      { dependents: ['both'], indirect: [] },
      { dependents: ['both', 'top'], indirect: [] },
    ]);
  });

  it('names each agent with how it has the skill, and each app', async () => {
    await install(
      { rules: ['style'], style: [], 'shop-knowledge-injection': [] },
      {
        'tips/SKILL.md': needing('tips', [], 'inject_to: [clerk]'),
        'shop-knowledge-injection/references/injection_profile.json': '{"skills": {"rules": {"inject_to": ["clerk"]}}}',
      },
    );
    await kit.agent({ name: 'clerk', app: 'shop', skills: [] });
    await kit.agent({ name: 'porter', app: 'shop', skills: [] });
    await kit.agent({ name: 'reader', skills: ['rules'] });
    await kit.agent({ name: 'pinner', skills: ['tips'], alwaysLoad: ['tips'] });
    const [rules, style, tips, profile] = await usage('rules', 'style', 'tips', 'shop-knowledge-injection');
    const ways = ({ uses }) => uses.map((use) => Object.values(use).join(' ')).sort();
    expect(ways(rules)).toEqual(['clerk profile', 'reader assigned']);
    expect(ways(style)).toEqual(['clerk dependency rules', 'reader dependency rules']);
    expect(ways(tips)).toEqual(['clerk inject-to', 'pinner pinned']);
    expect(ways(profile)).toEqual(['clerk app', 'porter app']);
    expect(style.agents.sort()).toEqual(['clerk', 'reader']);
    expect([rules, style, profile].map(({ apps }) => apps)).toEqual([
      [{ app: 'shop', role: 'listed' }],
      [],
      [{ app: 'shop', role: 'profile' }],
    ]);
  });

  it('names each skill of a long chain once, however many of its links are asked about', async () => {
    const names = Array.from({ length: 1500 }, (_, n) => `link-${n}`);
    await install(Object.fromEntries(names.map((name, n) => [name, n ? [names[n - 1]] : []])));
    const chosen = names.filter((_, n) => n % 3 === 0);
    const told = (await usage(...chosen)).flatMap(({ dependents, indirect }) => [...dependents, ...indirect]);
    expect(told).toEqual(names.filter((_, n) => n % 3 > 0));
    expect((await graph('link-700')).order).toEqual(names);
  });
});
