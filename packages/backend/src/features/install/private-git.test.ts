import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { hasProgram, GitServer, ProxyServer, skillMd, testCertificate } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const TOKEN = 'plain-test-token-4711';
const save = (form) => kit.hub.admin.call('gitConnectionSave', form);
const test = (url) => kit.hub.admin.attempt('gitConnectionTest', { url });
const files = (body = 'one') => ({ 'a/SKILL.md': skillMd('a', { body }) });

async function host({ login, tls } = {}) {
  const git = await GitServer.start(undefined, tls);
  onTestFinished(() => git.stop());
  git.login = login;
  return { git, scope: git.origin, url: git.commit('team/skills', files()).url };
}

afterEach(async () => {
  for (const { scope } of await kit.hub.admin.call('gitConnections'))
    await kit.hub.admin.call('gitConnectionDelete', { scope });
});

describe('a token', () => {
  it('case 25: serves install and check alike, and a check with a revoked one fails', async () => {
    const { git, scope, url } = await host({ login: `oauth2:${TOKEN}` });
    await save({ scope });
    expect(await kit.hub.admin.fail('skillInstall', { url })).toMatchObject({
      error: 'GIT_AUTH_REQUIRED',
      data: { scope },
    });
    await save({ scope, token: ` ${TOKEN}\n` });
    expect(await kit.install(url, { skills: ['a'] })).toMatchObject([{ outcome: 'installed' }]);
    git.commit('team/skills', files('two'));
    expect(await kit.hub.admin.call('skillCheckUpdates')).toMatchObject([{ name: 'a', state: 'available' }]);

    git.login = 'oauth2:another';
    const [check] = await kit.hub.admin.call('skillCheckUpdates');
    expect(check.state).toBe('failed');
    expect(JSON.stringify(check)).toContain('refused the token');
    expect(await test(url)).toMatchObject({ error: 'GIT_AUTH_REFUSED', data: { scope } });
  });

  it('is in no reply, file or log, even if the host quotes it back', async () => {
    const { git, scope, url } = await host({ login: `robot:${TOKEN}` });
    const replies = [await save({ scope, username: 'robot', token: TOKEN }), await kit.install(url), await test(url)];
    git.intercept = (request, response) =>
      Boolean(
        response
          .writeHead(500, { 'content-type': 'text/plain' })
          .end(`\nfatal: ${request.headers.authorization} ${TOKEN}`),
      );
    replies.push(await test(url), await kit.hub.admin.call('gitConnections'), await kit.info('a'));
    replies.push(await kit.hub.admin.call('auditPage'));
    expect(JSON.stringify(replies.at(-1))).toContain('token set, user name set');
    expect(replies[2].data).toEqual({ repository: url, via: 'token', branches: 1 });

    const stored = readdirSync(kit.hub.home, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'));
    const everything = [JSON.stringify(replies), kit.hub.output, ...stored].join();
    expect([TOKEN, btoa(`robot:${TOKEN}`)].filter((secret) => everything.includes(secret))).toEqual([]);
  });

  it('comes from the narrowest path, and goes to no repository outside it', async () => {
    const { git, scope, url } = await host({ login: 'oauth2:narrow' });
    await save({ scope: `${scope}/Team/`, token: 'wide' });
    await save({ scope: url, token: 'narrow' });
    expect((await test(url)).code).toBe(1000);
    git.credentials.length = 0;
    expect((await test(git.url('team-two/skills'))).error).toBe('GIT_AUTH_REQUIRED');
    expect(git.credentials).toEqual([]);
  });

  it('follows a redirect within its scope, and stays behind on one to another origin', async () => {
    const [first, other] = [await host({ login: `oauth2:${TOKEN}` }), await host()];
    await save({ scope: first.scope, token: TOKEN });
    await save({ scope: other.scope });
    const moves = { '/old/here.git': first.url, '/old/away.git': other.url };
    first.git.intercept = (request, response) => {
      const [from, to] = Object.entries(moves).find(([path]) => request.url.startsWith(path)) ?? [];
      return Boolean(from && response.writeHead(301, { location: request.url.replace(from, to) }).end());
    };
    expect((await test(first.git.url('old/here'))).data.via).toBe('token');
    expect(await kit.install(first.git.url('old/away'))).toMatchObject([{ outcome: 'installed' }]);
    expect(other.git.credentials).toEqual([]);
  });
});

describe('restricted networks', () => {
  it.runIf(hasProgram('openssl'))('trusts a company CA once it is given, and only for its host', async () => {
    const { ca, ...tls } = testCertificate();
    const [{ scope, url }, other] = [await host({ tls }), await host({ tls })];
    await save({ scope: other.scope });
    await save({ scope, ca: testCertificate().ca });
    expect(await test(url)).toMatchObject({ error: 'GIT_CA_UNKNOWN', data: { scope } });
    expect((await save({ scope, ca: `Company CA\r\n${ca.replaceAll('\n', '\r\n')}${tls.key}` })).ca).toBe(ca);
    expect(await kit.install(url)).toMatchObject([{ outcome: 'installed' }]);
    expect((await test(other.url)).error).toBe('GIT_CA_UNKNOWN');
  });

  it.runIf(hasProgram('openssl')).each(['http', 'https'])(
    'case 26: reaches an %s host through its proxy, whose password is never shown',
    async (scheme) => {
      const { ca, ...tls } = testCertificate();
      const { scope, url } = await host({ login: `oauth2:${TOKEN}`, tls: scheme === 'https' ? tls : undefined });
      const proxy = await ProxyServer.start('me:p@ss');
      onTestFinished(() => proxy.stop());
      await save({ scope: url, token: TOKEN });
      await save({ scope, ca, proxy: proxy.url.replace('//', '//me:wrong@') });
      const refused = await test(url);
      expect([refused.error, JSON.stringify(refused).includes('wrong')]).toEqual(['GIT_PROXY_FAILED', false]);

      expect((await save({ scope, proxy: proxy.url.replace('//', '//me:p@ss@') })).proxy).toBe(proxy.url);
      await kit.install(url);
      expect([proxy.passed > 0, (await kit.meta('a')).sourceUrl]).toEqual([true, url]);
      proxy.stop();
      expect((await test(url)).error).toBe('GIT_PROXY_FAILED');
    },
  );

  it('case 26: fetches from a mirror, records the canonical URL, and never gives the mirror a token', async () => {
    const [{ git, scope, url }, mirror] = [await host({ login: `oauth2:${TOKEN}` }), await host()];
    mirror.git.commit('hub/open/skills', { 'b/SKILL.md': skillMd('b') });
    await save({ scope, token: TOKEN, mirror: `${mirror.scope}/hub/` });
    await kit.install(git.url('open/skills'), { skills: ['b'] });
    expect(await kit.hub.admin.call('skillCheckUpdates')).toMatchObject([{ state: 'current' }]);
    expect([git.requests, (await kit.meta('b')).sourceUrl]).toEqual([[], git.url('open/skills')]);

    expect(await kit.install(url, { skills: ['a'] })).toMatchObject([{ outcome: 'installed' }]);
    expect(mirror.git.credentials).toEqual([]);

    await save({ scope: `${scope}/team`, token: TOKEN });
    mirror.git.requests.length = 0;
    expect([(await test(url)).data.via, mirror.git.requests]).toEqual(['token', []]);
  });
});

describe('the settings', () => {
  it('keep what is left out, clear what is empty, and allow the host', async () => {
    const { scope } = await host();
    await save({ scope, token: TOKEN, proxy: '127.0.0.1:80' });
    await expect(save({ scope: `${scope}/`, token: 'other', isNew: true })).rejects.toThrow(/already a connection/);
    expect((await kit.hub.admin.call('gitHosts')).added).toContain(scope);
    expect(await save({ scope, username: 'me' })).toMatchObject({ credential: 'token', proxy: 'http://127.0.0.1:80' });
    expect(await save({ scope, token: '', proxy: '' })).toMatchObject({
      credential: 'none',
      proxy: '',
      username: 'me',
    });
  });

  it.each([
    [{ scope: 'https://me:secret@git.example' }, /password or token/],
    [{ token: 'secret\r\nX-Other: 1' }, /line break/],
    [{ username: 'me:secret' }, /colon/],
    [{ token: 'secret', generateKey: true }, /only one/],
    [{ sshAddress: '-oUser=secret' }, /SSH address/],
    [{ hostKey: 'SHA256:secret' }, /host key/],
    [{ proxy: 'ftp://me:secret@proxy' }, /proxy/],
    [{ mirror: 'https://me:secret@mirror.example' }, /mirror/],
    [{ ca: 'secret' }, /PEM/],
  ])('refuse %j without repeating it', async (form, cause) => {
    const failure = await kit.hub.admin.fail('gitConnectionSave', { scope: kit.git.origin, ...form });
    expect(failure.message).toMatch(cause);
    expect(failure.message).not.toContain('secret');
    expect(await kit.hub.admin.call('gitConnections')).toEqual([]);
  });
});
