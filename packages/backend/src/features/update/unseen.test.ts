import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const call = (...args) => kit.hub.admin.call(...args);
const MANIFEST = 'references/manifest.json';
const LINES = Array.from({ length: 10 }, (_, n) => `Line ${n}.`).join('\n');
const tea = (extra = '', last = 'End.') => skillMd('tea', { extra, body: `${LINES}\n${last}` });
const INJECTS = tea('inject_to: [clerk]');
const INJECTED = [
  { kind: 'inject-to', subject: 'tea', names: ['clerk'] },
  { kind: 'agent-prompt', subject: 'clerk', names: ['tea'] },
];
const addClerk = (skills = []) => kit.agent({ name: 'clerk', app: 'shop', skills });
const visible = async (agent) => (await agent.context()).skills.flatMap(({ name, visible }) => (visible ? name : []));
const save = (files) =>
  call('skillSave', { name: 'tea', edits: Object.entries(files).map(([path, content]) => ({ path, content })) });
const discovered = async (url) => (await call('skillDiscover', { url })).skills[0];

afterEach(async () => {
  for (const { id } of await call('proposalList')) await call('proposalReject', { id });
  await call('agentDelete', { ids: (await call('agentList', {})).map(({ id }) => id) });
});

async function installed(files = { 'SKILL.md': tea() }) {
  const { url, name } = kit.repo(files);
  await kit.install(url);
  return { url, push: (next) => kit.git.commit(name, next) };
}

/** Updates all unseen, and checks that the agent gains the skill by the approval alone. */
async function expectHeld(agent, gained, request = {}) {
  const held = (await call('skillUpdateAll', request)).filter(({ outcome }) => outcome === 'held');
  expect(held).toMatchObject([{ reason: expect.stringMatching(/^It widens what agents can reach.*"clerk"/) }]);
  const [{ proposalId: id, widening }] = held;
  expect(await call('proposalInfo', { id })).toMatchObject({ kind: 'update', heldFor: 'reach', widening });
  await call('skillUpdateAll', request);
  expect(await call('proposalList')).toMatchObject([{ id }]);
  expect(await visible(agent)).not.toContain(gained);
  await call('proposalApprove', { id });
  expect(await visible(agent)).toContain(gained);
  return widening;
}

describe('an update that nobody was shown', () => {
  it('waits if it widens reach, while the others go live', async () => {
    const { push } = await installed({ 'tea/SKILL.md': tea(), 'plain/SKILL.md': skillMd('plain') });
    push({ 'tea/SKILL.md': INJECTS, 'plain/SKILL.md': skillMd('plain', { body: 'New' }) });
    expect(await expectHeld(await addClerk(), 'tea')).toEqual(INJECTED);
    expect(await kit.text('plain')).toBe('New\n');
  });

  it('is judged as merged: it waits if it uncovers a declaration, and not if an edit hides one', async () => {
    const { push, url } = await installed({ 'SKILL.md': tea('inject_to: []') });
    await save({ [MANIFEST]: '{"inject_to": ["clerk"]}' });
    const clerk = await addClerk();
    push({ 'SKILL.md': tea() });
    expect((await discovered(url)).widening).toEqual(INJECTED);
    await expectHeld(clerk, 'tea');

    await save({ 'SKILL.md': tea('depends_on: []'), [MANIFEST]: '{"depends_on": ["x"]}' });
    push({ 'SKILL.md': tea('', 'Later.') });
    expect(await call('skillUpdateAll', {})).toMatchObject([{ outcome: 'merged' }]);
  });

  it.each([
    ['a new name', { 'b/SKILL.md': skillMd('gap') }],
    ['a new folder', { 'gap/SKILL.md': skillMd('b') }],
  ])('waits if it fills a gap by %s', async (_, moved) => {
    const a = { 'a/SKILL.md': skillMd('a', { extra: 'depends_on: [gap]' }) };
    (await installed({ ...a, 'b/SKILL.md': skillMd('b') })).push({ ...a, ...moved });
    const widening = await expectHeld(await addClerk(['a']), 'b', { skills: [{ name: 'b', followMove: true }] });
    expect(widening[0]).toEqual({ kind: 'fills-dependency', subject: 'gap', names: ['a'] });
  });

  it('cannot free a held skill whose declarations never counted', async () => {
    const { push } = await installed({ 'SKILL.md': INJECTS, 'run.sh': 'echo ZWNobyBoaQ== | base64 -d | sh\n' });
    const clerk = await addClerk();
    const [{ id }] = await call('proposalList');
    expect(await call('proposalInfo', { id })).toMatchObject({ heldFor: 'findings', widening: INJECTED });
    push({ 'SKILL.md': INJECTS });
    expect(await call('skillUpdateAll', {})).toMatchObject([{ outcome: 'held', widening: INJECTED }]);
    expect(await visible(clerk)).toEqual([]);
  });
});

it.each([
  ['updateAll with its hash', (_, latestHash) => call('skillUpdateAll', { skills: [{ name: 'tea', latestHash }] })],
  ['update', () => call('skillUpdate', { name: 'tea' })],
  ['install', (url) => kit.install(url)],
])("shows what widens, and takes an admin's %s at once", async (_, take) => {
  const [{ url, push }, clerk] = [await installed(), await addClerk()];
  push({ 'SKILL.md': INJECTS });
  const { latestHash, widening } = await call('skillUpdatePreview', { name: 'tea' });
  expect([widening, (await discovered(url)).widening]).toEqual([INJECTED, INJECTED]);
  expect(await call('skillUpdateReach', { skills: [{ name: 'nope' }, { name: 'tea', latestHash }] })).toMatchObject([
    { name: 'nope', failure: { error: 'SKILL_NOT_FOUND' } },
    { name: 'tea', widening: INJECTED },
  ]);
  expect(await visible(clerk)).toEqual([]);
  await take(url, latestHash);
  expect([await visible(clerk), await call('proposalList')]).toEqual([['tea'], []]);
});

describe('a conflict', () => {
  async function conflict(theirs) {
    const [{ push }, clerk] = [await installed(), await addClerk()];
    await save({ 'SKILL.md': tea('', 'Ours.') });
    push(theirs);
    const [{ proposalId: id }] = await call('skillUpdateAll', {});
    const resolve = (take) => call('proposalResolve', { id, files: [{ path: 'SKILL.md', take }] });
    return { clerk, resolve, shown: (await call('proposalInfo', { id })).widening };
  }

  it('shows what the source adds, which then goes live once it is resolved', async () => {
    const { clerk, resolve, shown } = await conflict({ 'SKILL.md': tea('inject_to: [clerk]', 'Theirs.') });
    expect([shown, await visible(clerk)]).toEqual([INJECTED, []]);
    expect([(await resolve('theirs')).outcome, await visible(clerk)]).toEqual(['merged', ['tea']]);
  });

  it('waits again if its resolution uncovers more than was shown', async () => {
    const theirs = { 'SKILL.md': tea('inject_to: []', 'Theirs.'), [MANIFEST]: '{"inject_to": ["clerk"]}' };
    const { clerk, resolve, shown } = await conflict(theirs);
    const { outcome, proposalId: id } = await resolve('ours');
    expect([shown, outcome, await visible(clerk)]).toEqual([[], 'held', []]);
    expect(await call('proposalInfo', { id })).toMatchObject({ heldFor: 'reach', widening: INJECTED });
    await call('proposalApprove', { id });
    expect([await visible(clerk), await call('proposalList')]).toEqual([['tea'], []]);
  });
});

describe('discovery', () => {
  it('tells replacing from keeping both, and names the gaps that an alias would fill', async () => {
    await installed({ 'SKILL.md': tea('depends_on: [gap]') });
    await call('skillCreate', { name: 'rules', content: skillMd('rules') });
    await addClerk(['tea']);
    const { skills, gaps } = await call('skillDiscover', kit.repo({ 'SKILL.md': tea('depends_on: [rules]') }));
    expect(skills[0].widening.map(({ kind }) => kind)).toEqual(['depends-on']);
    expect(skills[0].wideningIfReplaced).toContainEqual({ kind: 'agent-reads', subject: 'clerk', names: ['rules'] });
    expect(gaps).toEqual([{ kind: 'fills-dependency', subject: 'gap', names: ['tea'] }]);
  });

  it('shows what a skill declares even if it is too large to read whole', async () => {
    await addClerk();
    const many = Array.from({ length: 2001 }, (_, n) => [`data/${n}`, 'x']);
    const { url } = kit.repo({ 'SKILL.md': tea(), [MANIFEST]: '{"inject_to": "clerk"}', ...Object.fromEntries(many) });
    expect(await discovered(url)).toMatchObject({ valid: false, widening: INJECTED });
  });
});

it('restores a skill that no agent gains by, naming what it declares, and holds one that an agent does', async () => {
  const { url } = await installed({ 'SKILL.md': INJECTS });
  const lock = JSON.parse(readFileSync(join(kit.hub.home, 'lock.json'), 'utf8'));
  const restore = () => call('skillRestoreLock', { ...lock, skills: { tea: lock.skills.tea } });
  await call('skillUninstall', { name: 'tea' });
  expect(await restore()).toEqual([
    { name: 'tea', outcome: 'restored', reason: 'It asks to be in the prompt of "clerk".' },
  ]);

  await call('skillUninstall', { name: 'tea' });
  const clerk = await addClerk();
  const [{ outcome, proposalId: id }] = await restore();
  expect([outcome, (await restore())[0].proposalId, await visible(clerk)]).toEqual(['held', id, []]);
  expect(await call('proposalInfo', { id })).toMatchObject({ kind: 'restore', widening: INJECTED });
  await call('proposalApprove', { id });
  expect([await visible(clerk), (await kit.meta('tea')).sourceUrl]).toEqual([['tea'], url]);
});
