import { DataSource } from 'typeorm';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Hub, startHub } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';
import { ENTITIES } from '../../entities';
import { AuditEntity, AuditLog } from '../../platform/audit-log';
import { dataSourceOptions } from '../../platform/database/data-source-options';
import { Database } from '../../platform/database/database';

const kit = useHub();

/** The entries that `act` adds, oldest first. */
async function entriesOf(act) {
  const count = async () => (await kit.hub.admin.call('auditPage')).pagination.total;
  const before = await count();
  await act(kit.hub.admin);
  const { list } = await kit.hub.admin.call('auditPage', { size: (await count()) - before });
  return list.reverse().map(({ actor, action, subject, detail }) => [actor, action, subject, detail].join(' | '));
}

describe('what is recorded', () => {
  it('has each change to a user, a log-in or a token, and nothing that was refused or changed nothing', async () => {
    const entries = await entriesOf(async (admin) => {
      const mei = await kit.hub.addUser('member', 'Mei');
      const { id } = await mei.call('person');
      await admin.fail('userAdd', { username: 'mei', password: Hub.PASSWORD, role: 'admin' });
      await kit.hub.anonymous.fail('login', { username: 'mei', password: 'a guess' });
      await kit.hub.anonymous.fail('login', { username: Hub.PASSWORD, password: 'in the wrong field' });
      await mei.call('passwordChange', { current: Hub.PASSWORD, password: 'her own password' });
      await admin.call('apiTokenRevoke', await mei.call('apiTokenAdd', { name: 'CI' }));
      await mei.call('logout');
      await admin.call('userUpdate', { id, role: 'member', disabled: false });
      await admin.call('userUpdate', { id, role: 'operator', disabled: true });
      await admin.call('userUpdate', { id, disabled: false });
      await admin.call('userSetPassword', { id, password: Hub.PASSWORD });
      await admin.call('userDelete', { id });
    });
    expect(entries).toEqual([
      'admin | user.add | Mei | member',
      'Mei | login.start | Mei | 127.0.0.1',
      'anonymous | login.refuse | Mei | 127.0.0.1',
      'anonymous | login.refuse |  | 127.0.0.1',
      'Mei | password.change | Mei | ',
      'Mei | token.add | CI | member',
      'admin | token.revoke | CI | Mei',
      'Mei | login.end | Mei | 127.0.0.1',
      'admin | user.role | Mei | member → operator',
      'admin | user.disable | Mei | ',
      'admin | user.enable | Mei | ',
      'admin | password.set | Mei | ',
      'admin | user.remove | Mei | operator',
    ]);
  });

  it('has what changed in an agent or a provider, without prompts, keys or chats', async () => {
    const entries = await entriesOf(async (admin) => {
      const form = { name: 'Local', kind: 'openai', baseUrl: kit.model.url, model: 'small', apiKey: 'sk-first' };
      const provider = await admin.call('providerSave', form);
      await admin.call('providerSave', { ...form, ...provider, model: 'large', apiKey: 'sk-second' });
      const { id } = await admin.call('agentAdd', { name: 'Scribe', tools: ['read_file'], systemPrompt: 'Private' });
      await admin.call('chatSend', { agentId: id, message: 'Private' });
      await admin.call('agentUpdate', { id, name: 'Scribe' });
      await admin.call('agentUpdate', { id, name: 'Clerk', tools: ['list_dir'], systemPrompt: 'Still private' });
      await admin.call('agentDelete', { id });
      await admin.call('providerDelete', provider);
    });
    expect(entries).toEqual([
      `admin | provider.add | Local | small · ${kit.model.url}`,
      'admin | provider.update | Local | model: small → large; apiKey',
      'admin | agent.add | Scribe | tools: +read_file',
      'admin | agent.update | Clerk | systemPrompt; name: Scribe → Clerk; tools: +list_dir, −read_file',
      'admin | agent.delete | Clerk | ',
      'admin | provider.delete | Local | ',
    ]);
  });
});

it('filters and pages a long log as a plain list would', async () => {
  const hub = await startHub();
  onTestFinished(() => hub.stop());
  const options = await dataSourceOptions({ home: hub.home, databaseUrl: hub.env.SKILLHUB_DATABASE_URL }, ENTITIES);
  const database = Object.assign(new Database(), { source: await new DataSource(options).initialize() });
  onTestFinished(() => database.source.destroy());
  const log = Object.assign(new AuditLog(), { database });
  const [ACTORS, ACTIONS] = [
    ['Ann', 'ann', '李雷'],
    ['skill.edit', 'skill.install', 'agent.add'],
  ];
  const SUBJECTS = ['ÉCLAIR', '会议纪要', '100%', 'a_b', 'axb', "it's", 'c:\\x'];
  const entry = (n) => ({ action: ACTIONS[n % 3], subject: SUBJECTS[n % 7], detail: `n${n}` });
  for (let batch = 0; batch < 9; batch++)
    await log.record(
      ACTORS[batch % 3],
      Array.from({ length: 5000 }, (_, n) => entry(n)),
    );
  const all = await database.run((manager) => manager.find(AuditEntity, { order: { id: 'DESC' } }));

  const maybe = (...values) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });
  const times = [9000, 31_000].map((at) => new Date(all[at].time).toISOString());
  const filters = fc.record({
    keyWord: maybe('éclair', '纪要', '%', 'a_b', "'", '\\', 'N49 éclair', 'nowhere'),
    actor: maybe(...ACTORS),
    action: maybe('skill.edit', ['skill.install', 'agent.add']),
    from: maybe(times[1]),
    to: maybe(times[0]),
    page: fc.integer({ min: 1, max: 24 }),
    size: fc.constantFrom(7, 900),
  });
  const agrees = async ({ page, size, ...filter }) => {
    const words = filter.keyWord?.toLowerCase().split(' ') ?? [];
    const found = all.filter(
      ({ actor, action, subject, detail, time }) =>
        words.every((word) => `${actor} ${action} ${subject} ${detail}`.toLowerCase().includes(word)) &&
        (filter.actor ?? actor) === actor &&
        [filter.action ?? action].flat().includes(action) &&
        !(time < Date.parse(filter.from) || time >= Date.parse(filter.to)),
    );
    const { list, pagination } = await hub.admin.call('auditPage', { ...filter, page, size });
    expect(pagination).toEqual({ page, size, total: found.length });
    expect(list.map(({ id }) => id)).toEqual(found.slice((page - 1) * size, page * size).map(({ id }) => id));
  };
  // The example is a page that lies across two of the stretches in which the log is read.
  await fc.assert(fc.asyncProperty(filters, agrees), { seed: 7, numRuns: 60, examples: [[{ page: 23, size: 900 }]] });
  expect((await hub.admin.call('auditChoices')).actors).toEqual(['Ann', 'admin', 'ann', 'server', '李雷']);
});
