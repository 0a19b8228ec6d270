import { DataSource } from 'typeorm';
import { expect, it, onTestFinished } from 'vitest';
import { skillMd, startHub } from '@skillhub/testkit';
import { ENTITIES } from '../../entities';
import { dataSourceOptions } from '../../platform/database/data-source-options';
import { Database } from '../../platform/database/database';
import { dayName, today } from './days';
import { ReadStore } from './read-store';
import { withSums } from './read-tally';

/** A hub with the skills 1 to 3 and the agents 1 and 2, and a second connection to its database, as another server has. */
async function setUp() {
  const hub = await startHub();
  for (const name of ['tea', 'cake', 'scone']) await hub.admin.call('skillCreate', { name, content: skillMd(name) });
  for (const name of ['host', 'guest']) await hub.admin.call('agentAdd', { name, skills: ['tea', 'cake'] });
  const options = await dataSourceOptions({ home: hub.home, databaseUrl: hub.env.SKILLHUB_DATABASE_URL }, ENTITIES);
  const source = await new DataSource(options).initialize();
  onTestFinished(() => Promise.all([hub.stop(), source.destroy()]));
  const store = Object.assign(new ReadStore(), { database: Object.assign(new Database(), { source }) });
  return {
    hub,
    source,
    store: (counts) => store.add(withSums(counts)),
    read: (id, name, more = {}) => hub.admin.call('agentTool', { id, name: 'read_skill', args: { name }, ...more }),
    total: async (query = {}) =>
      (await hub.admin.call('readsByDay', query)).days.reduce((sum, day) => sum + day.reads, 0),
  };
}

it('counts each reading for its skill and agent, but not a refusal or a trial of unsaved settings', async () => {
  const { hub, read, total } = await setUp();
  await Promise.all([read(1, 'tea'), read(1, 'tea'), read(2, 'tea'), read(2, 'cake'), read(2, 'scone')]);
  await read(1, 'cake', { draft: { tools: [] } });
  const queries = [{}, { skillId: 1 }, { agentId: 2 }, { skillId: 1, agentId: 1 }, { skillId: 2, agentId: 1 }];
  expect(await Promise.all(queries.map(total))).toEqual([4, 3, 2, 2, 0]);
  expect(await hub.admin.call('readsTop')).toMatchObject([
    { name: 'tea', reads: 3 },
    { name: 'cake', reads: 1 },
  ]);
  expect(await hub.admin.call('readsTop', { agentId: 1 })).toEqual([{ skillId: 1, name: 'tea', reads: 2 }]);
  expect((await hub.admin.call('readsUnused')).skills).toEqual([
    { skillId: 3, name: 'scone', assigned: false, visible: false },
  ]);
});

it('keeps periods apart, and remembers a read from long ago', async () => {
  const { hub, store, total } = await setUp();
  const now = today();
  await store([
    { skillId: 1, agentId: 1, day: now - 400, total: 1000 },
    { skillId: 2, agentId: 1, day: now - 50, total: 100 },
    { skillId: 2, agentId: 1, day: now - 10, total: 10 },
  ]);
  expect([await total({ days: 7 }), await total(), await total({ days: 90 })]).toEqual([0, 10, 110]);
  const { days } = await hub.admin.call('readsByDay');
  expect(days).toHaveLength(30);
  expect(days.filter(({ reads }) => reads)).toEqual([{ day: dayName(now - 10), reads: 10 }]);
  expect(await hub.admin.call('readsTop', { days: 90 })).toMatchObject([{ name: 'cake', reads: 110 }]);
  expect(await hub.admin.call('whySkill', { skillId: 1, agentId: 1 })).toMatchObject({
    since: dayName(now - 400),
    answers: [{ reads: 1000, lastRead: dayName(now - 400) }],
  });
  expect((await hub.admin.call('readsUnused')).skills).toMatchObject([{ name: 'scone' }]);
  expect((await hub.admin.fail('readsByDay', { days: 91 })).error).toBe('VALIDATION');
});

it('ranks by every day of the period once, and follows new reads', async () => {
  const { hub, store, read } = await setUp();
  await store([1, 2, 3, 10].map((ago) => ({ skillId: 1, agentId: 1, day: today() - ago, total: 10 ** (ago % 10) })));
  const top = async (days) => (await hub.admin.call('readsTop', { days })).map(({ reads }) => reads);
  expect([await top(1), await top(7), await top(30)]).toEqual([[], [1110], [1111]]);
  await read(1, 'tea');
  expect(await top(30)).toEqual([1112]);
});

it('records the day on which counting began, though nothing was read', async () => {
  const { hub, source } = await setUp();
  const { since } = await hub.admin.call('readsUnused');
  await source.query('UPDATE netaclaw_read_count SET day = day - 20 WHERE day > 0');
  await hub.restart();
  expect(Date.parse(since) - Date.parse((await hub.admin.call('readsUnused')).since)).toBe(20 * 86_400_000);
});

it('stores what it holds when it stops', async () => {
  const { hub, read, total } = await setUp();
  await read(1, 'tea');
  await hub.stop('SIGTERM');
  await hub.restart();
  expect(await total()).toBe(1);
});

it('stores by itself, and tells the open consoles', async () => {
  const { hub, read, total } = await setUp();
  const { socket, heard } = await hub.admin.socket();
  await read(1, 'tea');
  await expect.poll(() => heard('reads_changed')).toHaveLength(1);
  socket.close();
  await hub.restart();
  expect(await total()).toBe(1);
});

it("adds to another server's counts", async () => {
  const { read, store, total } = await setUp();
  const both = Array.from({ length: 20 }, async () => {
    await read(1, 'tea');
    await Promise.all([total(), store([{ skillId: 1, agentId: 1, day: today(), total: 1 }])]);
  });
  await Promise.all(both);
  expect(await total({ skillId: 1, agentId: 1 })).toBe(40);
});

it('loses nothing and counts nothing twice when a write fails', async () => {
  const { hub, source, read, total } = await setUp();
  await read(1, 'tea');
  expect(await total()).toBe(1);
  await source.query('ALTER TABLE netaclaw_read_count RENAME TO away');
  expect((await read(1, 'tea')).isError).toBe(false);
  expect((await hub.admin.fail('readsByDay')).status).toBe(500);
  await read(1, 'tea');
  await source.query('ALTER TABLE away RENAME TO netaclaw_read_count');
  expect(await total()).toBe(3);
});
