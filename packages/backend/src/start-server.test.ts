import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, it } from 'vitest';
import { Hub, skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const post = async (body, headers = {}) => {
  const response = await fetch(`${kit.hub.url}/admin/netaclaw/skill/setStatus`, {
    method: 'POST',
    body,
    headers: { authorization: kit.hub.admin.token, ...headers },
  });
  return { status: response.status, ...(await response.json()) };
};

describe('the server', () => {
  it('serves the console on the same port, under a content security policy', async () => {
    const page = await fetch(`${kit.hub.url}/agent/skills?skill=a.b`);
    expect([page.status, page.headers.get('content-security-policy')]).toEqual([
      200,
      expect.stringContaining("default-src 'self'"),
    ]);
    const script = await fetch(kit.hub.url + /src="(\/assets\/[^"]+)"/.exec(await page.text())[1]);
    expect(script.headers.get('cache-control')).toContain('immutable');
    expect((await fetch(`${kit.hub.url}/assets/..%2f..%2fskillhub.js`)).status).toBe(404);
  });

  it('names what is wrong with a request', async () => {
    expect(await post('{"name": "a", "status": 2}')).toMatchObject({
      status: 400,
      code: 1002,
      message: '"status" must be 0 or 1.',
    });
    expect(await post('{"name": ', { 'content-type': 'application/json' })).toMatchObject({
      status: 400,
      error: 'VALIDATION',
    });
    expect(await post(JSON.stringify({ name: 'x'.repeat(9 * 2 ** 20) }))).toMatchObject({
      status: 413,
      message: expect.stringContaining('8 MiB'),
    });
  });

  it.each([
    [() => ({ SKILLHUB_PORT: 'eighty' }), /SKILLHUB_PORT must be a whole number/],
    [() => ({ SKILLHUB_PORT: new URL(kit.hub.url).port }), /is in use/],
    [
      () => ({ SKILLHUB_DATABASE_URL: 'postgres://user:secret@db/x' }),
      /must be a URL that starts with mysql:\/\/\.\n$/,
    ],
    [() => ({ SKILLHUB_MODEL_URL: kit.model.url }), /SKILLHUB_MODEL_NAME/],
  ])('refuses to start with a bad setting, and names it (%#)', async (env, words) => {
    await expect(new Hub({ env: env() }).start()).rejects.toThrow(words);
  });

  it('loses nothing when a second process shares its database', async () => {
    const twin = new Hub({ env: kit.hub.env });
    await twin.start();
    const clients = [kit.hub.admin, await twin.logIn('admin')];
    const names = Array.from({ length: 10 }, (_, index) => `s${index}`);
    await Promise.all(
      names.map((name, index) => clients[index % 2].call('skillCreate', { name, content: skillMd(name) })),
    ).finally(() => twin.stop());
    await kit.hub.restart();
    expect(await kit.names()).toEqual(names);
  });

  it('stops while a client keeps its connection busy', async () => {
    const socket = connect(Number(new URL(kit.hub.url).port), '127.0.0.1').on('error', () => {});
    // Each write ends one request and starts the next, so the connection is never idle.
    const start = 'GET /health HTTP/1.1\r\nHost: localhost\r\n';
    socket.write(`${start}\r\n${start}`);
    await once(socket, 'data');
    socket.on('data', () => socket.write(`\r\n${start}`)).write(`\r\n${start}`);
    expect(await kit.hub.stop('SIGTERM')).toBe(0);
    await kit.hub.restart();
  });

  it('stops cleanly, with a job and a chat under way', async () => {
    await kit.hub.admin.call('skillInstall', { url: kit.git.stalledUrl, wait: false });
    const { socket, heard } = await kit.hub.admin.socket();
    const { data } = await socket.emitWithAck('chat_send', {
      agentId: (await kit.agent()).id,
      message: 'slowly '.repeat(500),
    });
    await expect.poll(() => heard('chat_event').length > 1 && kit.git.open).toBe(1);
    expect(await kit.hub.stop('SIGTERM')).toBe(0);
    await expect.poll(() => kit.git.open).toBe(0);
    await kit.hub.restart();
    expect((await kit.hub.admin.call('chatInfo', data)).messages[1]).toMatchObject({ cut: 'stopped' });
  });
});
