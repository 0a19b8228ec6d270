import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Client, Hub, startHub } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();

describe('the front door', () => {
  it.each(['/admin/netaclaw/skill/metas/', '/admin/netaclaw/skill/METAS', '/admin/netaclaw/skill/%6Detas', '/admin/x'])(
    'does not answer %s',
    async (path) => {
      const response = await fetch(kit.hub.url + path);
      expect([response.status, (await response.json()).error]).toEqual([404, 'NOT_FOUND']);
    },
  );

  it('does not answer to a host name that is not its own', async () => {
    const status = async (path, host) =>
      (await once(get(kit.hub.url + path, { headers: { host }, agent: false }), 'response'))[0].resume().statusCode;
    const polling = '/socket.io/?EIO=4&transport=polling';
    expect([
      await status('/admin/base/open/status', 'rebound.example'),
      await status(polling, 'rebound.example'),
    ]).toEqual([403, 403]);
    expect([await status('/admin/base/open/status', 'localhost:1'), await status(polling, 'localhost')]).toEqual([
      200, 200,
    ]);
  });
});

describe('logging in', () => {
  it('takes the token bare or after Bearer, until it is revoked', async () => {
    const [one, two, three] = [
      await kit.hub.addUser('member', 'Mei'),
      await kit.hub.logIn('mei'),
      await kit.hub.logIn('MEI'),
    ];
    expect((await new Client(kit.hub, `Bearer ${one.token}`).call('person')).username).toBe('Mei');
    const { socket } = await one.socket();
    await Promise.all([one.call('logout'), new Promise((resolve) => socket.on('disconnect', resolve))]);
    expect([(await one.attempt('person')).status, (await two.attempt('person')).status]).toEqual([401, 200]);
    await three.call('logout', { everywhere: true });
    expect((await two.attempt('person')).status).toBe(401);
  });

  it('stops guessing after ten tries, however fast they come, and holds up no other user', async () => {
    await kit.hub.addUser('member', 'target');
    const tries = await Promise.all(
      Array.from({ length: 14 }, () => kit.hub.anonymous.fail('login', { username: 'target', password: 'guess' })),
    );
    expect(tries.filter(({ status }) => status === 401)).toHaveLength(10);
    expect(await kit.hub.anonymous.fail('login', { username: 'target', password: Hub.PASSWORD })).toMatchObject({
      status: 429,
      error: 'RATE_LIMITED',
    });
    expect(await Promise.all(Array.from({ length: 12 }, () => kit.hub.logIn('admin')))).toHaveLength(12);
  });

  it('refuses a second user of one name, and a short password', async () => {
    expect(
      (await kit.hub.admin.fail('userAdd', { username: 'ADMIN', password: Hub.PASSWORD, role: 'admin' })).error,
    ).toBe('NAME_TAKEN');
    expect(await kit.hub.admin.fail('userAdd', { username: 'x', password: 'short', role: 'admin' })).toMatchObject({
      code: 1002,
      status: 400,
    });
  });

  it('has no default password: a printed link sets one, once', async () => {
    const hub = await startHub({ env: { SKILLHUB_ADMIN_PASSWORD: '' } });
    onTestFinished(() => hub.stop());
    const setupToken = /\/setup#token=(\S+)/.exec(hub.output)[1];
    expect(await hub.anonymous.call('authStatus')).toEqual({ needsSetup: true });
    expect((await hub.anonymous.fail('login', { username: 'admin', password: 'admin' })).status).toBe(401);
    expect((await hub.anonymous.fail('setup', { setupToken: 'guess', password: Hub.PASSWORD })).error).toBe(
      'SETUP_LINK_INVALID',
    );
    await hub.anonymous.call('setup', { setupToken, password: Hub.PASSWORD });
    expect((await hub.anonymous.fail('setup', { setupToken, password: 'another password' })).error).toBe(
      'SETUP_LINK_INVALID',
    );

    hub.env.SKILLHUB_ADMIN_PASSWORD = 'set too late';
    await hub.restart();
    expect((await (await hub.logIn('admin')).call('person')).role).toBe('admin');
  });
});
