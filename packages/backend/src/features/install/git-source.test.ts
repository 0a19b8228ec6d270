import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { GitServer, skillMd, startHub } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub({ SKILLHUB_GIT_STALL_SECONDS: '3' });
const version = (body) => ({
  'skills/a/SKILL.md': skillMd('a', { body }),
  'skills/a/notes.md': 'n',
  'skills/b/SKILL.md': skillMd('b'),
  'README.md': 'r',
});

describe('refs and URL spellings', () => {
  const name = 'acme/refs';
  let page, first;
  beforeAll(() => {
    page = `${kit.git.origin}/${name}`;
    first = kit.git.commit(name, version('first')).commit;
    kit.git.git(name, 'tag', '-a', '-m', 'one', 'v1', first);
    kit.git.git(name, 'tag', 'both', first);
    kit.git.commit(name, version('main'));
    kit.git.commit(name, version('feature'), 'feature/x');
    kit.git.commit(name, version('branch'), 'both');
  });

  it.each([
    ['the default branch', () => ({ url: `${page}.git`, skills: ['a'] }), 'main', { branch: 'main', pin: null }],
    ['no .git', () => ({ url: `${page}/`, skills: ['skills/a'] }), 'main', { branch: 'main' }],
    ['a branch', () => ({ url: page, branch: 'feature/x', skills: ['a'] }), 'feature', { branch: 'feature/x' }],
    ['a tag', () => ({ url: page, version: 'v1', skills: ['a'] }), 'first', { branch: null, pin: 'v1' }],
    [
      'a tag that shares a branch name',
      () => ({ url: page, version: 'both', skills: ['a'] }),
      'first',
      { pin: 'both' },
    ],
    ['a commit', () => ({ url: page, version: first, skills: ['a'] }), 'first', { branch: null }],
    ['a short commit', () => ({ url: page, version: first.slice(0, 8), skills: ['a'] }), 'first', { branch: null }],
    ['#ref', () => ({ url: `${page}.git#v1`, skills: ['a'] }), 'first', { pin: 'v1' }],
    ['a tree URL', () => ({ url: `${page}/tree/main/skills/a` }), 'main', { branch: 'main' }],
    [
      'a tree URL whose branch has a slash',
      () => ({ url: `${page}/-/tree/feature/x/skills/a` }),
      'feature',
      { branch: 'feature/x' },
    ],
    ['a tree URL at a commit', () => ({ url: `${page}/tree/${first}/skills/a` }), 'first', { branch: null }],
    [
      'a tree URL and another ref',
      () => ({ url: `${page}/tree/feature/x/skills/a`, version: 'v1' }),
      'first',
      { pin: 'v1' },
    ],
    ['a blob URL', () => ({ url: `${page}/blob/v1/skills/a/SKILL.md` }), 'first', { pin: 'v1' }],
    ['a blob URL of a support file', () => ({ url: `${page}/blob/main/skills/a/notes.md` }), 'main', {}],
    ['an SSH URL', () => ({ url: `git@127.0.0.1:${name}.git`, skills: ['a'] }), 'main', {}],
  ])('installs from %s', async (_, request, body, origin) => {
    await kit.hub.admin.call('skillInstall', request());
    expect([await kit.names(), await kit.text('a')]).toEqual([['a'], `${body}\n`]);
    const commitHash = body === 'first' ? first : expect.stringMatching(/^\w{40}$/);
    expect((await kit.info('a')).origin).toMatchObject({ source: 'git', path: 'skills/a', commitHash, ...origin });
  });

  it.each([
    [
      'a missing branch',
      () => ({ url: page, branch: 'nope' }),
      'REF_NOT_FOUND',
      /"nope".*Branches: both, feature\/x, main/,
    ],
    ['a missing tag', () => ({ url: page, version: 'v9' }), 'REF_NOT_FOUND', /"v9".*Tags: both, v1/],
    ['a missing commit', () => ({ url: page, version: 'a'.repeat(40) }), 'REF_NOT_FOUND', /aaaa/],
    ['a missing short commit', () => ({ url: page, version: 'abcdef0' }), 'REF_NOT_FOUND', /abcdef0/],
    [
      'a ref that looks like an option',
      () => ({ url: page, branch: '--upload-pack=x' }),
      'REF_NOT_FOUND',
      /upload-pack/,
    ],
    ['a ref that is a pattern', () => ({ url: page, version: '*:refs/x/*' }), 'REF_NOT_FOUND', /tag or commit/],
    ['a missing ref in a URL', () => ({ url: `${page}/tree/nope/skills/a` }), 'REF_NOT_FOUND', /"nope"/],
    ['a missing path', () => ({ url: `${page}/tree/main/skills/z` }), 'PATH_NOT_FOUND', /skills\/z/],
    ['a missing skill', () => ({ url: page, skills: ['a', 'z'] }), 'SKILL_NOT_FOUND', /"z".*It has: a, b/],
    ['a missing repository', () => ({ url: `${page}-not` }), 'REPO_NOT_FOUND', /no repository/],
    ['no URL at all', () => ({ url: 'hello there' }), 'BAD_URL', /./],
    ['a local path', () => ({ url: `file://${kit.git.root}/${name}.git` }), 'BAD_URL', /./],
    ['a repository with no skill', () => ({ url: kit.repo({ 'README.md': 'hi' }).url }), 'NO_SKILLS', /no SKILL.md/],
  ])('refuses %s with the cause and a fix, and changes nothing', async (_, request, error, words) => {
    const failure = await kit.hub.admin.fail('skillInstall', { skills: '*', ...request() });
    expect(failure).toMatchObject({ error, code: 1001, hint: expect.any(String) });
    expect(`${failure.message} ${failure.hint}`).toMatch(words);
    expect(await kit.names()).toEqual([]);
  });

  it('tells an empty repository from one with no default branch', async () => {
    const { url } = kit.git.commit('acme/headless', version('x'), 'trunk');
    expect(await kit.hub.admin.fail('skillDiscover', { url })).toMatchObject({
      error: 'REF_NOT_FOUND',
      hint: expect.stringContaining('trunk'),
    });
    kit.git.git('acme/headless', 'branch', '-D', 'trunk');
    expect(await kit.hub.admin.fail('skillDiscover', { url })).toMatchObject({
      error: 'NO_SKILLS',
      message: expect.stringContaining('empty'),
    });
  });
});

describe('hosts', () => {
  async function otherHost() {
    const other = await GitServer.start();
    onTestFinished(() => other.stop());
    return { other, url: other.commit('acme/other', { 'SKILL.md': skillMd('other') }).url };
  }
  const redirect = (from, to) => (request, response) =>
    request.url.startsWith(from) && Boolean(response.writeHead(301, { location: request.url.replace(from, to) }).end());

  it('contacts a host only once an admin has allowed it', async () => {
    const { other, url } = await otherHost();
    expect(await kit.hub.admin.fail('skillInstall', { url })).toMatchObject({ error: 'HOST_NOT_ALLOWED', status: 403 });
    expect(other.requests).toEqual([]);
    expect((await kit.hub.admin.call('gitHostsSave', { added: [`${other.origin}/`] })).added).toEqual([other.origin]);
    expect(await kit.install(url)).toMatchObject([{ outcome: 'installed' }]);
  });

  it('follows a redirect to an allowed host, and to no other', async () => {
    const { other } = await otherHost();
    kit.git.intercept = redirect('/moved/away.git', `${other.origin}/acme/other.git`);
    expect((await kit.hub.admin.fail('skillInstall', { url: kit.git.url('moved/away') })).error).toBe(
      'HOST_NOT_ALLOWED',
    );
    expect(other.requests).toEqual([]);

    const { name } = kit.repo({ 'a/SKILL.md': skillMd('a') });
    kit.git.intercept = redirect('/old/name.git', `/${name}.git`);
    expect(await kit.install(kit.git.url('old/name'), { skills: ['a'] })).toMatchObject([{ outcome: 'installed' }]);
  });

  it('says that a repository is private, and never prompts', async () => {
    kit.git.intercept = (_, response) => Boolean(response.writeHead(401, { 'www-authenticate': 'Basic' }).end());
    expect((await kit.hub.admin.fail('skillDiscover', { url: kit.git.url('acme/private') })).message).toMatch(
      /private/,
    );
  });

  it('says that a host is down', async () => {
    const { other, url } = await otherHost();
    await kit.hub.admin.call('gitHostsSave', { added: [other.origin] });
    await other.stop();
    expect((await kit.hub.admin.fail('skillDiscover', { url })).error).toBe('HOST_UNREACHABLE');
  });

  it('case 26: gives up on a stalled host, and names that as the cause', async () => {
    expect(await kit.hub.admin.fail('skillInstall', { url: kit.git.stalledUrl })).toMatchObject({
      error: 'HOST_STALLED',
      status: 504,
    });
    await expect.poll(() => kit.git.open).toBe(0);
  });

  it('case 26: cancel kills git and leaves no clone behind', async () => {
    const clones = () => readdirSync(join(kit.hub.home, 'cache', 'git')).length;
    const { socket, heard } = await kit.hub.admin.socket();
    const before = clones();
    const { jobId } = await kit.hub.admin.call('skillInstall', { url: kit.git.stalledUrl, wait: false });
    await expect.poll(() => kit.git.open).toBe(1);
    expect(await kit.hub.admin.call('skillCancel', { jobId })).toEqual({ cancelled: true });
    await expect.poll(() => heard('skill_install_error')).toMatchObject([{ jobId, error: 'CANCELLED' }]);
    await expect.poll(() => kit.git.open).toBe(0);
    expect(clones()).toBe(before);
    expect(await kit.hub.admin.call('skillJob', { jobId })).toMatchObject({ state: 'failed' });
    socket.close();
  });

  it('case 26: git goes through the configured proxy', async () => {
    let proxied = 0;
    const proxy = createServer((request, response) => {
      proxied++;
      const { method, headers } = request;
      const target = kit.git.origin + request.url.slice(new URL(request.url).origin.length);
      request.pipe(
        forward(target, { method, headers }, (reply) =>
          reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
        ),
      );
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const hub = await startHub({
      env: { SKILLHUB_GIT_HOSTS: kit.git.origin, http_proxy: `http://127.0.0.1:${proxy.address().port}` },
    });
    onTestFinished(() => Promise.all([hub.stop(), proxy.close()]));
    const { url } = kit.repo({ 'SKILL.md': skillMd('a') });
    await hub.admin.call('skillInstall', { url });
    expect(proxied).toBeGreaterThan(0);
    expect(await hub.admin.call('skillMetas')).toMatchObject([{ sourceUrl: url }]);
  });
});
