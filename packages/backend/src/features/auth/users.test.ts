import { describe, expect, it, onTestFinished } from 'vitest';
import { Client, Hub, skillMd, startHub } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const NEW = 'a whole new password';

async function person(role, username, hub = kit.hub) {
  const client = await hub.addUser(role, username);
  return { client, id: (await client.call('person')).id };
}
const logInFails = async (username, password = Hub.PASSWORD) =>
  (await kit.hub.anonymous.fail('login', { username, password })).error;

describe('managing users', () => {
  it('moves a log-in and its open socket to a new role at once, down and up', async () => {
    const { admin } = kit.hub;
    const { client, id } = await person('operator', 'mover');
    const { socket, heard } = await client.socket();
    onTestFinished(() => socket.close());

    await admin.call('userUpdate', { id, role: 'member' });
    expect((await client.fail('skillMetas')).error).toBe('FORBIDDEN');
    await admin.call('skillCreate', { name: 'unheard', content: skillMd('unheard') });
    await admin.call('userUpdate', { id, role: 'admin' });
    await client.call('skillCreate', { name: 'heard', content: skillMd('heard') });

    await expect.poll(() => heard('skills_changed')).toMatchObject([{ changed: [{ name: 'heard' }] }]);
    expect(heard('role_changed')).toHaveLength(2);
  });

  it('shuts a disabled user out, and lets them log in afresh once enabled', async () => {
    const { client, id } = await person('member', 'paused');
    const { socket } = await client.socket();
    await kit.hub.admin.call('userUpdate', { id, disabled: true });
    expect((await client.fail('person')).status).toBe(401);
    await expect.poll(() => socket.connected).toBe(false);
    expect([await logInFails('paused'), await logInFails('paused', 'a guess')]).toEqual([
      'USER_DISABLED',
      'BAD_CREDENTIALS',
    ]);
    expect(await kit.hub.admin.call('userList')).toContainEqual(expect.objectContaining({ id, disabled: true }));

    await kit.hub.admin.call('userUpdate', { id, disabled: false });
    expect((await client.fail('person')).status).toBe(401);
    expect((await (await kit.hub.logIn('paused')).call('person')).id).toBe(id);
  });

  it("keeps a removed user's name in the log, and gives their conversations to nobody", async () => {
    const { client, id } = await person('member', 'leaver');
    const { conversationId } = await client.call('chatSend', { agentId: (await kit.agent()).id, message: 'Hello' });
    await kit.hub.admin.call('userDelete', { id });
    expect((await client.fail('person')).status).toBe(401);
    expect(await logInFails('leaver')).toBe('BAD_CREDENTIALS');
    expect((await kit.hub.admin.fail('userUpdate', { id, disabled: false })).error).toBe('NOT_FOUND');
    expect((await kit.hub.admin.call('userList')).map((user) => user.id)).not.toContain(id);
    expect((await kit.hub.admin.call('auditPage', { actor: 'leaver' })).list).toMatchObject([
      { action: 'login.start' },
    ]);

    await kit.hub.restart();
    const later = await person('member', 'leaver');
    expect(later.id).toBeGreaterThan(id);
    expect(await later.client.call('chatList')).toEqual([]);
    expect((await later.client.fail('chatInfo', { conversationId })).error).toBe('NOT_FOUND');
  });

  it.each(['Watched Folder', 'agent Scribe', 'command line'])(
    'refuses the name "%s", which is no person',
    async (username) => {
      const user = { username, password: NEW, role: 'member' };
      expect((await kit.hub.admin.fail('userAdd', user)).error).toBe('NAME_TAKEN');
    },
  );

  it('keeps one active admin, even when all of them step down at once', async () => {
    const hub = await startHub();
    onTestFinished(() => hub.stop());
    const first = { client: hub.admin, id: (await hub.admin.call('person')).id };
    const spare = await person('admin', 'spare', hub);
    await hub.admin.call('userUpdate', { id: spare.id, disabled: true });
    const steps = [
      ['userUpdate', { role: 'operator' }],
      ['userUpdate', { disabled: true }],
      ['userDelete', {}],
    ];
    for (const [route, input] of steps)
      expect((await hub.admin.fail(route, { id: first.id, ...input })).error).toBe('LAST_ADMIN');

    const admins = [first, await person('admin', 'second', hub), await person('admin', 'third', hub)];
    const replies = await Promise.all(
      admins.map(({ client, id }, at) => client.attempt(steps[at][0], { id, ...steps[at][1] })),
    );
    expect(replies.flatMap(({ error }) => error ?? [])).toEqual(['LAST_ADMIN']);

    const left = admins[replies.findIndex(({ error }) => error)];
    hub.admin = left.client;
    const rival = await person('admin', 'rival', hub);
    const duel = await Promise.all([
      left.client.attempt('userUpdate', { id: rival.id, role: 'operator' }),
      rival.client.attempt('userUpdate', { id: left.id, role: 'operator' }),
    ]);
    expect(duel.map(({ status }) => status).sort()).toEqual([200, 403]);
    expect(
      (await rival.client.call('userList')).filter((user) => user.role === 'admin' && !user.disabled),
    ).toHaveLength(1);
  });
});

describe('passwords', () => {
  it('changes with the current one, and ends the other log-ins', async () => {
    const [here, there] = [await kit.hub.addUser('member', 'changer'), await kit.hub.logIn('changer')];
    const { socket } = await there.socket();
    expect((await here.fail('passwordChange', { current: 'a guess', password: NEW })).error).toBe('WRONG_PASSWORD');
    expect((await here.fail('passwordChange', { current: Hub.PASSWORD, password: 'short' })).error).toBe('VALIDATION');
    expect((await there.attempt('person')).status).toBe(200);

    await here.call('passwordChange', { current: Hub.PASSWORD, password: NEW });
    expect([(await here.attempt('person')).status, (await there.attempt('person')).status]).toEqual([200, 401]);
    await expect.poll(() => socket.connected).toBe(false);
    expect(await logInFails('changer')).toBe('BAD_CREDENTIALS');
    await kit.hub.logIn('changer', NEW);
  });

  it('stops guesses at the current one after ten', async () => {
    const client = await kit.hub.addUser('member', 'guessed');
    const guess = () => client.fail('passwordChange', { current: 'a guess', password: NEW });
    const tries = await Promise.all(Array.from({ length: 12 }, guess));
    expect(tries.filter(({ error }) => error === 'RATE_LIMITED')).toHaveLength(2);
  });

  it('is set by an admin for another, which also ends log-ins that were under way', async () => {
    const { admin, anonymous } = kit.hub;
    const { client, id } = await person('member', 'forgetful');
    const underWay = [1, 2, 3].map(() => anonymous.attempt('login', { username: 'forgetful', password: Hub.PASSWORD }));
    await admin.call('userSetPassword', { id, password: NEW });
    for (const token of [client.token, ...(await Promise.all(underWay)).flatMap(({ data }) => data?.token ?? [])])
      expect((await new Client(kit.hub, token).fail('person')).status).toBe(401);
    await kit.hub.logIn('forgetful', NEW);
    const own = { id: (await admin.call('person')).id, password: NEW };
    expect((await admin.fail('userSetPassword', own)).message).toContain('needs the current one');
  });
});
