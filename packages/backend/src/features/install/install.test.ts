import { createHash, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const exported = (path) => JSON.parse(readFileSync(join(kit.hub.home, path), 'utf8'));
const outcomes = (results) => Object.fromEntries(results.map((result) => [result.path, result.outcome]));
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const lines = (changes = {}) => Array.from({ length: 40 }, (_, index) => changes[index] ?? `line ${index}`).join('\n');

describe('install', () => {
  it('writes the lock file and the origin before it replies, and takes them away on uninstall', async () => {
    const { url, commit } = kit.repo({ 'skills/a/SKILL.md': skillMd('a', { extra: 'version: 1.10' }) });
    await kit.hub.admin.call('skillInstall', { url });
    const origin = { source: 'git', url, branch: 'main', path: 'skills/a', commitHash: commit };
    const [lock, file] = [exported('lock.json'), exported('origins/a.json')];
    const { fingerprint, installedAt } = await kit.meta('a');
    expect(lock).toEqual({
      version: 1,
      skills: { a: { version: '1.10', fingerprint, installedAt: Date.parse(installedAt), ...origin } },
    });
    expect(file).toEqual({ version: 1, ...origin, installedAt });
    expect(statSync(kit.hub.home).mode & 0o777).toBe(0o700);

    await kit.hub.admin.call('skillUninstall', { name: 'a' });
    expect([exported('lock.json').skills, readdirSync(join(kit.hub.home, 'origins'))]).toEqual([{}, []]);
  });

  it('writes lost exports again at the next start', async () => {
    await kit.install(kit.repo({ 'SKILL.md': skillMd('a') }).url);
    const before = [exported('lock.json'), exported('origins/a.json')];
    for (const path of ['lock.json', 'origins']) rmSync(join(kit.hub.home, path), { recursive: true });
    await kit.hub.restart();
    expect([exported('lock.json'), exported('origins/a.json')]).toEqual(before);
  });

  it('reports rising progress and then the results, to admins only', async () => {
    const [admin, operator] = [await kit.hub.admin.socket(), await (await kit.hub.addUser('operator')).socket()];
    const { url } = kit.repo({ 'a/SKILL.md': skillMd('a'), 'b/SKILL.md': skillMd('b') });
    const reply = await kit.hub.admin.call('skillInstall', { url, skills: '*', wait: false });
    expect(Object.keys(reply)).toEqual(['jobId']);
    await expect
      .poll(() => admin.heard('skill_install_done'))
      .toMatchObject([{ ...reply, results: [{ name: 'a' }, { name: 'b' }] }]);

    const progress = admin.heard('skill_install_progress');
    expect(progress).toEqual(progress.toSorted((a, b) => a.percent - b.percent));
    expect([...new Set(progress.map((event) => event.step))]).toEqual(
      expect.arrayContaining(['connect', 'read', 'save', 'done']),
    );
    await expect
      .poll(() => operator.heard('skills_changed'))
      .toMatchObject([{ changed: [{ name: 'a' }, { name: 'b' }] }]);
    expect(operator.heard('skill_install_progress')).toEqual([]);
    expect(await kit.hub.admin.call('skillCancel', reply)).toEqual({ cancelled: false });
    for (const { socket } of [admin, operator]) socket.close();
  });

  it('case 10: a broken skill costs the good ones nothing, and unknown keys are kept', async () => {
    const { url } = kit.repo({
      'a/SKILL.md': skillMd('a', { extra: 'compatibility: needs jq\nx-owner: ops' }),
      'b/SKILL.md': skillMd('b'),
      'c/SKILL.md': '---\nname: c\ndescription: Never closed.\n',
    });
    const results = await kit.install(url);
    expect(outcomes(results)).toEqual({ a: 'installed', b: 'installed', c: 'invalid' });
    expect(results[2].reason).toMatch(/SKILL\.md, line 1/);
    expect((await kit.info('a')).frontmatter).toMatchObject({ 'x-owner': 'ops' });
  });

  it('case 10: a broken update leaves the last good revision live', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': skillMd('a') });
    await kit.install(url);
    kit.git.commit(name, { 'SKILL.md': '---\nname: a\n' });
    expect(await kit.install(url)).toMatchObject([{ outcome: 'invalid' }]);
    expect(await kit.text('a')).toBe('Body of a.\n');
  });

  it('case 8: keeps Chinese names apart, and treats NFC, NFD and case as one name', async () => {
    const names = ['会议纪要', '周报整理', 'café', 'cafe', 'CAFÉ'.normalize('NFD'), '🙂 smile', '🙃 smile'];
    const { url } = kit.repo(Object.fromEntries(names.map((name, index) => [`${index}/SKILL.md`, skillMd(name)])));
    const results = await kit.install(url);
    expect(results.filter((result) => result.outcome !== 'installed')).toMatchObject([
      { path: '4', outcome: 'conflict' },
    ]);
    await kit.hub.restart();
    expect(await kit.text('周报整理')).toBe('Body of 周报整理.\n');
    expect(await kit.text('café'.normalize('NFD'))).toBe('Body of café.\n');
    expect(readdirSync(join(kit.hub.home, 'origins'))).toHaveLength(6);
  });

  it('case 11: the name shown works for everything, whatever the folder is called', async () => {
    const { url } = kit.repo({
      'skills/tea/SKILL.md': skillMd('acme-tea'),
      'skills/acme-tea/SKILL.md': skillMd('decoy'),
    });
    expect(await kit.install(url, { skills: ['acme-tea'] })).toMatchObject([{ path: 'skills/tea' }]);
    const name = 'acme-tea';
    expect((await kit.meta(name)).diagnostics).toMatchObject([{ code: 'NAME_FOLDER_MISMATCH' }]);
    await kit.hub.admin.call('skillEdit', { name, content: skillMd(name, { body: 'Edited.' }) });
    expect((await (await kit.agent()).tool('read_skill', { name })).text).toBe('Edited.');
    await kit.hub.admin.call('skillSetStatus', { name, status: 0 });
    await kit.hub.admin.call('skillUninstall', { name });
    expect(await kit.names()).toEqual([]);
  });

  it('never lets a name pick a file', async () => {
    const names = ['.', '../x', '/etc/x', 'ci/cd', '__proto__', '.hidden'];
    const results = await kit.install(
      kit.repo(Object.fromEntries(names.map((name, index) => [`${index}/SKILL.md`, skillMd(name)]))).url,
    );
    expect(results.map((result) => result.outcome)).toEqual([
      'invalid',
      'invalid',
      'invalid',
      'installed',
      'installed',
      'installed',
    ]);
    expect(Object.keys(exported('lock.json').skills)).toEqual(['.hidden', '__proto__', 'ci/cd']);
    const files = readdirSync(join(kit.hub.home, 'origins'), { recursive: true });
    expect(files.sort().join(' ')).toMatch(/^__proto__\.json _hidden~\w+\.json ci_cd~\w+\.json$/);
  });

  it('refuses a skill past a limit, and says which', async () => {
    const full = Buffer.alloc(25 * 2 ** 20);
    const results = await kit.install(
      kit.repo({
        'entry/SKILL.md': skillMd('entry', { body: 'x'.repeat(2 ** 20) }),
        'file/SKILL.md': skillMd('file'),
        'file/big': Buffer.alloc(full.length + 1),
        'total/SKILL.md': skillMd('total'),
        ...Object.fromEntries([1, 2, 3, 4].map((index) => [`total/${index}`, full])),
      }).url,
    );
    expect(results.map((result) => result.reason)).toEqual(
      [/1 MiB/, /"big".*25 MiB/, /100 MiB/].map((words) => expect.stringMatching(words)),
    );
    expect(await kit.names()).toEqual([]);
  });

  it('stores a file at the limit whole', async () => {
    const text = randomBytes(12.5 * 2 ** 20).toString('hex');
    await kit.install(kit.repo({ 'SKILL.md': skillMd('a'), 'big.txt': text, empty: '' }).url);
    expect([sha256(await kit.text('a', 'big.txt')), await kit.text('a', 'empty')]).toEqual([sha256(text), '']);
  });

  it('cases 20 and 24: keeps bytes exactly, whatever they are, and drops only litter', async () => {
    const [binary, latin1] = [
      Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)),
      Buffer.from('name;café\n', 'latin1'),
    ];
    await kit.install(
      kit.repo({ 'a/SKILL.md': skillMd('a'), 'a/blob': binary, 'a/prices.csv': latin1, 'a/.DS_Store': 'x' }).url,
    );
    expect((await kit.info('a')).files.slice(1)).toMatchObject([
      { sha256: sha256(binary) },
      { sha256: sha256(latin1) },
    ]);
    expect((await (await kit.agent()).tool('read_skill', { name: 'a', path: 'blob' })).text).toMatch(
      /binary.*256 bytes/,
    );
    expect((await kit.hub.admin.fail('skillContent', { name: 'a', path: 'prices.csv' })).error).toBe('NOT_TEXT');
  });

  it('case 23: the executable bit outlasts an edit, and is part of the fingerprint', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': skillMd('a'), 'scripts/hi.sh': { executable: 'echo hi' } });
    await kit.install(url);
    await kit.hub.admin.call('skillEdit', { name: 'a', content: skillMd('a', { body: 'Edited.' }) });
    const before = await kit.info('a');
    expect(before.files[1]).toMatchObject({ executable: true });
    kit.git.commit(name, { 'SKILL.md': skillMd('a'), 'scripts/hi.sh': 'echo hi' });
    await kit.install(url);
    const after = await kit.info('a');
    expect([after.files[1].executable, after.fingerprint === before.fingerprint]).toEqual([false, false]);
  });
});

describe('name conflicts and installing again', () => {
  it('case 22: stops at a same-named skill, and then keeps both or replaces, as told', async () => {
    const [one, two, three] = ['ONE', 'TWO', 'THREE'].map((body) =>
      kit.repo({ 'SKILL.md': skillMd('review', { body }) }),
    );
    await kit.install(one.url);
    const agent = await kit.agent({ skills: ['review'] });
    expect(await kit.install(two.url)).toMatchObject([
      { outcome: 'conflict', reason: expect.stringContaining(one.url) },
    ]);
    expect(await kit.install(two.url, { onConflict: 'rename' })).toMatchObject([
      { outcome: 'installed', name: 'review-2' },
    ]);
    expect(await kit.install(two.url, { onConflict: 'rename' })).toMatchObject([
      { outcome: 'unchanged', name: 'review-2' },
    ]);

    kit.git.commit(two.name, { 'SKILL.md': skillMd('review', { body: 'TWO again' }) });
    await kit.install(two.url);
    expect([await kit.text('review'), await kit.text('review-2')]).toEqual(['ONE\n', 'TWO again\n']);

    await kit.install(three.url, { onConflict: 'replace' });
    expect((await agent.tool('read_skill', { name: 'review' })).text).toBe('THREE');
    expect((await kit.meta('review')).sourceUrl).toBe(three.url);
  });

  it('never lets two skills of one source replace each other, however often it is installed', async () => {
    const { url } = kit.repo({
      'a/SKILL.md': skillMd('review', { body: 'ONE' }),
      'b/SKILL.md': skillMd('review', { body: 'TWO' }),
    });
    await kit.install(url, { onConflict: 'replace' });
    expect(outcomes(await kit.install(url, { onConflict: 'replace' }))).toEqual({ a: 'unchanged', b: 'conflict' });
    expect(await kit.text('review')).toBe('ONE\n');
  });

  it('means the real skill by a name that a fixture shares', async () => {
    const { url } = kit.repo({
      'skills/acme-pdf/SKILL.md': skillMd('pdf'),
      'tests/fixtures/pdf/SKILL.md': skillMd('pdf', { body: 'Fixture.' }),
    });
    expect(await kit.install(url, { skills: ['pdf'] })).toMatchObject([{ path: 'skills/acme-pdf' }]);
  });

  it('fetches again when the cache was deleted', async () => {
    const { url, commit } = kit.repo({ 'SKILL.md': skillMd('a') });
    await kit.hub.admin.call('skillDiscover', { url });
    rmSync(join(kit.hub.home, 'cache'), { recursive: true });
    expect(await kit.install(url, { commit })).toMatchObject([{ outcome: 'installed' }]);
  });

  it('installs under a chosen alias, if that can be a name', async () => {
    const { url } = kit.repo({ 'SKILL.md': skillMd('a') });
    expect((await kit.hub.admin.fail('skillInstall', { url, choices: { '.': { alias: '../x' } } })).error).toBe(
      'VALIDATION',
    );
    expect(await kit.install(url, { choices: { '.': { alias: 'ours' } } })).toMatchObject([{ name: 'ours' }]);
    expect((await kit.meta('ours')).diagnostics).toContainEqual(expect.objectContaining({ code: 'NAME_SUFFIXED' }));
  });

  it('keeps both of two copies that have grown apart', async () => {
    const { url, name } = kit.repo({ 'a/SKILL.md': skillMd('a'), 'b/SKILL.md': skillMd('a') });
    await kit.install(url);
    kit.git.commit(name, { 'a/SKILL.md': skillMd('a'), 'b/SKILL.md': skillMd('a', { body: 'Apart.' }) });
    expect(await kit.install(url, { skills: ['b'] })).toMatchObject([{ outcome: 'conflict' }]);
    expect(outcomes(await kit.install(url, { onConflict: 'rename' }))).toEqual({ a: 'unchanged', b: 'installed' });
    expect([await kit.text('a'), await kit.text('a-2')]).toEqual(['Body of a.\n', 'Apart.\n']);
  });

  it('moves a pinned skill to another ref only when told to, and keeps its edits', async () => {
    const text = (changes) => skillMd('a', { body: lines(changes) });
    const { url, name, commit } = kit.repo({ 'SKILL.md': text() });
    kit.git.commit(name, { 'SKILL.md': text({ 30: 'newer' }) });
    await kit.install(url, { version: commit });
    await kit.hub.admin.call('skillEdit', { name: 'a', content: text({ 3: 'ours' }) });
    expect(await kit.install(url)).toMatchObject([
      { outcome: 'conflict', reason: expect.stringContaining('another ref') },
    ]);
    await kit.install(url, { onConflict: 'replace' });
    expect((await kit.info('a')).origin).toMatchObject({ branch: 'main', pin: null });
    expect(await kit.text('a', 'SKILL.md')).toBe(text({ 3: 'ours', 30: 'newer' }));
  });

  it('case 21: merges with local edits, and on a clash leaves the live revision alone', async () => {
    const text = (changes) => skillMd('a', { body: lines(changes) });
    const { url, name } = kit.repo({ 'SKILL.md': text() });
    await kit.install(url);
    await kit.hub.admin.call('skillEdit', { name: 'a', content: text({ 3: 'ours' }) });

    kit.git.commit(name, { 'SKILL.md': text({ 30: 'theirs' }), 'new.md': 'new' });
    expect(await kit.install(url)).toMatchObject([{ outcome: 'installed', detail: 'merged' }]);
    expect([await kit.text('a', 'SKILL.md'), await kit.text('a', 'new.md')]).toEqual([
      text({ 3: 'ours', 30: 'theirs' }),
      'new',
    ]);

    kit.git.commit(name, { 'SKILL.md': text({ 3: 'clash', 30: 'theirs' }) });
    const before = await kit.meta('a');
    expect(await kit.install(url)).toMatchObject([{ outcome: 'conflict', detail: 'merge-conflict' }]);
    expect(await kit.meta('a')).toEqual(before);
  });
});

describe('case 27: many at once, and crashes', () => {
  it('loses none of 20 parallel installs', async () => {
    const urls = Array.from(
      { length: 20 },
      (_, index) => kit.repo({ 'SKILL.md': skillMd(`s${index}`), LICENSE: 'shared' }).url,
    );
    await Promise.all(urls.map((url) => kit.install(url)));
    expect(Object.keys(exported('lock.json').skills)).toHaveLength(20);
    await kit.hub.restart();
    expect(await kit.names()).toHaveLength(20);
  });

  it('gives a contested name to exactly one', async () => {
    const urls = Array.from(
      { length: 6 },
      (_, index) => kit.repo({ 'SKILL.md': skillMd('a', { body: `${index}` }) }).url,
    );
    const results = (await Promise.all(urls.map((url) => kit.install(url)))).flat();
    expect(results.map((result) => result.outcome).sort()).toEqual([...Array(5).fill('conflict'), 'installed']);
  });

  it.each(['connect', 'read', 'save'])('is wholly old or wholly new when killed at "%s"', async (step) => {
    const files = (body) =>
      Object.fromEntries(
        Array.from({ length: 150 }, (_, index) => [`${index}/SKILL.md`, skillMd(`s${index}`, { description: body })]),
      );
    const { url, name } = kit.repo(files('old'));
    await kit.install(url);
    kit.git.commit(name, files('new'));
    const { socket } = await kit.hub.admin.socket();
    const reached = new Promise((resolve) =>
      socket.on('skill_install_progress', (event) => event.step === step && resolve(kit.hub.stop())),
    );
    await Promise.all([reached, kit.install(url).catch(() => {})]);
    await kit.hub.restart();

    const metas = await kit.hub.admin.call('skillMetas');
    expect([metas.length, new Set(metas.map((meta) => meta.description)).size]).toEqual([150, 1]);
    expect(await kit.text('s149', 'SKILL.md')).toContain(metas[0].description);
    expect(exported('lock.json').skills.s7.fingerprint).toBe((await kit.meta('s7')).fingerprint);
  });
});
