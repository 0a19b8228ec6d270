import { describe, expect, it } from 'vitest';
import { Client } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();

async function mint(owner, request) {
  const { id, token } = await owner.call('apiTokenAdd', request);
  const listed = async () => (await kit.hub.admin.call('apiTokenListAll')).find((each) => each.id === id);
  return { id, token, client: new Client(kit.hub, `Bearer ${token}`), listed };
}

describe('an API token', () => {
  it('is shown once, acts as its owner, notes its use and outlasts log-ins', async () => {
    const owner = await kit.hub.addUser('operator', 'ops');
    const { token, client, listed } = await mint(owner, { name: 'CI' });
    expect(await owner.call('apiTokenList')).toMatchObject([
      { name: 'CI', owner: 'ops', role: 'operator', ending: token.slice(-4), expiresAt: null, lastUsedAt: null },
    ]);
    expect(JSON.stringify([await listed(), await owner.call('auditPage')])).not.toContain(token.slice(4, -4));
    await owner.call('logout', { everywhere: true });
    expect(await client.call('person')).toMatchObject({ username: 'ops', role: 'operator' });
    await expect.poll(listed).toMatchObject({ lastUsedAt: expect.any(String) });
  });

  it("has the lower of its own role and its owner's, and stops while the owner is disabled", async () => {
    const owner = await kit.hub.addUser('operator', 'rising');
    const { id } = await owner.call('person');
    expect((await owner.fail('apiTokenAdd', { name: 'above', role: 'admin' })).error).toBe('FORBIDDEN');
    const tokens = [await mint(owner, { name: 'same' }), await mint(owner, { name: 'lower', role: 'member' })];
    const rolesAfter = async (patch) => {
      await kit.hub.admin.call('userUpdate', { id, ...patch });
      return Promise.all(tokens.map(async ({ client }) => (await client.attempt('person')).data?.role));
    };
    expect(await rolesAfter({ role: 'admin' })).toEqual(['operator', 'member']);
    expect(await rolesAfter({ role: 'member' })).toEqual(['member', 'member']);
    expect(await rolesAfter({ disabled: true })).toEqual([undefined, undefined]);
    expect(await tokens[0].listed()).toMatchObject({ state: 'suspended', role: 'member' });
    expect(await rolesAfter({ disabled: false })).toEqual(['member', 'member']);
    await kit.hub.admin.call('userDelete', { id });
    expect([(await tokens[0].client.fail('person')).status, await tokens[0].listed()]).toEqual([401, undefined]);
  });

  it('is revoked by its owner or an admin, and by nobody else', async () => {
    const [owner, other] = [await kit.hub.addUser('member', 'own'), await kit.hub.addUser('operator', 'other')];
    for (const revoker of [owner, kit.hub.admin]) {
      const { id, client } = await mint(owner, { name: 'doomed' });
      const { socket } = await client.socket();
      expect(await other.call('apiTokenList')).toEqual([]);
      expect((await other.fail('apiTokenRevoke', { id })).error).toBe('NOT_FOUND');
      await revoker.call('apiTokenRevoke', { id });
      expect((await client.fail('person')).status).toBe(401);
      await expect.poll(() => socket.connected).toBe(false);
    }
  });

  it('expires, on its open socket too', async () => {
    const expiresAt = new Date(Date.now() + 4000).toISOString();
    const { client, listed } = await mint(kit.hub.admin, { name: 'brief', expiresAt });
    const { socket } = await client.socket();
    await expect.poll(() => socket.connected).toBe(false);
    expect((await client.fail('person')).message).toContain('has expired');
    await kit.hub.logIn('admin');
    expect(await listed()).toMatchObject({ state: 'expired', expiresAt });
  });

  it.each([
    ['2001-01-01', 'in the past'],
    ['2999-02-30', 'not a time that exists'],
    ['2999-13-01', 'not a time that exists'],
    ['2999-01-01T10:00', 'with its zone'],
  ])('cannot expire at %s', async (expiresAt, complaint) => {
    expect((await kit.hub.admin.fail('apiTokenAdd', { name: 'odd', expiresAt })).message).toContain(complaint);
  });

  it('has a name of its own, and is one of at most 100', async () => {
    const owner = await kit.hub.addUser('member', 'hoarder');
    for (let n = 0; n < 100; n++) await owner.call('apiTokenAdd', { name: `t${n}` });
    expect((await owner.fail('apiTokenAdd', { name: 'T1' })).error).toBe('NAME_TAKEN');
    expect((await owner.fail('apiTokenAdd', { name: 'one more' })).error).toBe('TOO_LARGE');
  });
});
