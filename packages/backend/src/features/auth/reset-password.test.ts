import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Hub, writeFiles } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();

describe('skillhub reset-password', () => {
  it("takes standard input, ends a running server's log-ins, and lifts the block on guessing", async () => {
    const client = await kit.hub.addUser('member', 'Mei');
    await client.call('apiTokenAdd', { name: 'nightly' });
    const { socket } = await client.socket();
    const guess = () => kit.hub.anonymous.fail('login', { username: 'mei', password: 'a guess' });
    expect((await Promise.all(Array.from({ length: 11 }, guess))).map(({ status }) => status)).toContain(429);
    writeFiles(kit.hub.home, { 'cache/git/in-use': '' });

    const { code, stdout, stderr } = await kit.hub.run(['reset-password', 'mei'], ' 新的 pass word \r\nmore');
    expect([code, stdout]).toEqual([0, '']);
    expect(stderr).toContain('API tokens are kept: nightly');
    await expect.poll(() => socket.connected).toBe(false);
    expect((await client.fail('person')).status).toBe(401);
    await kit.hub.logIn('mei', ' 新的 pass word ');
    expect(existsSync(join(kit.hub.home, 'cache/git/in-use'))).toBe(true);
    expect((await kit.hub.admin.call('auditPage', { action: 'password.set' })).list).toMatchObject([
      { actor: 'command line', subject: 'Mei' },
    ]);
  });

  it('makes one up, with the server stopped', async () => {
    const client = await kit.hub.addUser('member', 'offline');
    await kit.hub.stop();
    const { stdout } = await kit.hub.run(['reset-password', 'offline', '--generate']);
    await kit.hub.restart();
    expect(stdout).toMatch(/^[\w-]{20}\n$/);
    await kit.hub.logIn('offline', stdout.trim());
    expect((await client.fail('person')).status).toBe(401);
  });

  it.each([
    [['nobody'], 'long enough', 'The admins are: admin.'],
    [['admin'], 'short', '"password" is not valid'],
    [['admin'], '', '--generate'],
    [['admin', 'long enough'], '', 'too many arguments'],
  ])('refuses %j with the input "%s", and changes nothing', async (args, input, complaint) => {
    expect(await kit.hub.run(['reset-password', ...args], input)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(complaint),
    });
    await kit.hub.logIn('admin');
  });

  it('makes no new home when run in the wrong place', async () => {
    const elsewhere = new Hub({});
    expect((await elsewhere.run(['reset-password', 'admin', '--generate'])).stderr).toContain(
      'There is no database in',
    );
    expect(existsSync(elsewhere.home)).toBe(false);
  });
});
