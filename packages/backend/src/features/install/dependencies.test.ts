import { expect, it } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const call = (...args) => kit.hub.admin.call(...args);
const needing = (name, ...needs) => skillMd(name, { extra: `depends_on: [${needs.join(', ')}]` });
const discover = (url) => call('skillDiscover', { url });
const dependenciesAt = ({ skills }, at) => skills.find(({ path }) => path === at).dependencies;
const paths = (skills) => skills.map(({ path }) => path);
const codesOf = async (name) => (await kit.meta(name)).diagnostics.map(({ code }) => code);

const CHAIN = {
  'skills/a/SKILL.md': needing('a', 'b'),
  'shared/two/SKILL.md': skillMd('b'),
  'shared/two/references/manifest.json': '{"depends_on": ["c"]}',
  'shared/c/SKILL.md': needing('c', 'a'),
  'shared/c/notes.md': 'Whole',
  'shared/other/SKILL.md': skillMd('other'),
};

it('finds each dependency by name, then in the library, then by folder, and in a fixture last', async () => {
  await call('skillCreate', { name: 'here', content: skillMd('here') });
  const { url } = kit.repo({
    'a/SKILL.md': needing('a', 'Named', 'folder', 'here', 'sample', 'nowhere'),
    'x/SKILL.md': skillMd('named'),
    'named/SKILL.md': skillMd('decoy'),
    '.claude/skills/named/SKILL.md': skillMd('named', { body: 'Mirror' }),
    'folder/SKILL.md': skillMd('called-otherwise'),
    'tests/fixtures/folder/SKILL.md': skillMd('folder'),
    'tests/fixtures/here/SKILL.md': skillMd('here'),
    'examples/sample/SKILL.md': skillMd('sample'),
  });
  expect(dependenciesAt(await discover(url), 'a')).toEqual([
    { name: 'Named', path: 'x', installed: null },
    { name: 'folder', path: 'folder', installed: null },
    { name: 'here', path: null, installed: 'here' },
    { name: 'sample', path: 'examples/sample', installed: null },
    { name: 'nowhere', path: null, installed: null },
  ]);
  await kit.install(url, { skills: ['a'], withDependencies: true });
  expect(await kit.names()).toEqual(['a', 'called-otherwise', 'here', 'named', 'sample']);
  expect((await kit.meta('a')).diagnostics).toMatchObject([{ message: expect.stringMatching(/: nowhere\.$/) }]);
});

it.each([
  ['a folder', (url) => `${url.replace(/\.git$/, '')}/tree/main/skills/a`],
  ['a name', (url) => `${url.replace(/\.git$/, '')}@a`],
])('offers what lies elsewhere when the address is of %s, and installs it only when asked', async (_, address) => {
  const url = address(kit.repo(CHAIN).url);
  const found = await discover(url);
  expect([paths(found.skills), paths(found.elsewhere)]).toEqual([['skills/a'], ['shared/c', 'shared/two']]);
  expect((await call('skillPreview', { url, path: 'shared/c' })).files).toHaveLength(2);
  await kit.install(url);
  expect(await kit.names()).toEqual(['a']);
  await kit.install(url, { skills: ['shared/two'] });
  expect(await kit.names()).toEqual(['a', 'b']);
  expect(paths(await kit.install(url, { withDependencies: true }))).toEqual(['skills/a', 'shared/c']);
  expect(await kit.text('c', 'notes.md')).toBe('Whole');
});

it("offers its source's own where a stranger holds the name, and knows it under an alias", async () => {
  await kit.install(kit.repo({ 'SKILL.md': skillMd('b') }).url);
  const { url } = kit.repo({ 'a/SKILL.md': needing('a', 'b'), 'b/SKILL.md': skillMd('b', { body: 'Ours' }) });
  expect(dependenciesAt(await discover(url), 'a')).toEqual([{ name: 'b', path: 'b', installed: null }]);
  await kit.install(url, { skills: ['a'], withDependencies: true, onConflict: 'rename' });
  expect(dependenciesAt(await discover(url), 'a')).toEqual([{ name: 'b', path: 'b', installed: 'b-2' }]);
});

it('offers the dependencies in an upload', async () => {
  const { url } = (await kit.hub.admin.upload(CHAIN)).data;
  expect(dependenciesAt(await discover(url), 'skills/a')).toEqual([{ name: 'b', path: 'shared/two', installed: null }]);
  await kit.install(url, { skills: ['a'], withDependencies: true });
  expect(await kit.names()).toEqual(['a', 'b', 'c']);
  expect(await codesOf('a')).not.toContain('DEPENDENCY_MISSING');
});

it('follows a long chain with no more requests than a short one', async () => {
  const requestsFor = async (length) => {
    const files = Array.from({ length }, (_, n) => [`s${n}/SKILL.md`, needing(`s${n}`, `s${(n + 1) % length}`)]);
    const [{ url }, before] = [kit.repo(Object.fromEntries(files)), kit.git.requests.length];
    expect((await discover(`${url.replace(/\.git$/, '')}/tree/main/s0`)).elsewhere).toHaveLength(length - 1);
    return kit.git.requests.length - before;
  };
  expect(await requestsFor(300)).toBe(await requestsFor(3));
});
