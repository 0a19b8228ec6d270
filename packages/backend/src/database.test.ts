import { setImmediate } from 'node:timers/promises';
import { DataSource } from 'typeorm';
import { expect, it, onTestFinished } from 'vitest';
import { freshDatabase, Hub, scratchFolder, skillMd, startHub } from '@skillhub/testkit';
import { ENTITIES } from './entities';
import { GitHostEntity } from './features/install/git-host.service';
import { dataSourceOptions } from './platform/database/data-source-options';
import { Database } from './platform/database/database';

async function open({ home, databaseUrl }) {
  const source = await new DataSource(await dataSourceOptions({ home, databaseUrl }, ENTITIES)).initialize();
  onTestFinished(() => source.destroy());
  return Object.assign(new Database(), { source });
}
const fresh = async () => open({ home: scratchFolder(), databaseUrl: await freshDatabase() });
const add = (database, origin) => database.run((manager) => manager.insert(GitHostEntity, { origin }));
const origins = async (database) =>
  (await database.run((manager) => manager.find(GitHostEntity))).map((row) => row.origin).sort();

it('keeps every acknowledged write while other transactions roll back', async () => {
  const database = await fresh();
  const kept = Array.from({ length: 200 }, (_, index) => `kept-${index}`);
  const doomed = (origin) =>
    database.transaction(async () => {
      await add(database, origin);
      await setImmediate();
      throw new Error('rolled back');
    });
  await Promise.all(
    kept.flatMap((origin) => [expect(doomed(`lost-${origin}`)).rejects.toThrow('rolled back'), add(database, origin)]),
  );
  expect(await origins(database)).toEqual(kept.sort());
});

it('does not let work that outlives a transaction join it', async () => {
  const database = await fresh();
  let late;
  await database.transaction(
    async () =>
      void (late = setImmediate()
        .then(() => setImmediate())
        .then(() => add(database, 'late'))),
  );
  await expect(
    database.transaction(() =>
      setImmediate()
        .then(() => setImmediate())
        .then(() => Promise.reject(new Error('no'))),
    ),
  ).rejects.toThrow();
  await late;
  expect(await origins(database)).toEqual(['late']);
});

it('migrates to exactly the columns that the entities have', async () => {
  const { source } = await fresh();
  const runner = source.createQueryRunner();
  for (const { tableName, columns } of source.entityMetadatas) {
    const shape = (list) =>
      list.map((column) => `${column.databaseName ?? column.name} ${column.isNullable} ${column.isPrimary}`).sort();
    expect(shape((await runner.getTable(tableName)).columns)).toEqual(shape(columns));
  }
  await runner.release();
});

it('case 35: does not serve a stored file that was changed, and installing it again mends it', async () => {
  const hub = await startHub();
  onTestFinished(() => hub.stop());
  const skill = { name: 'a', content: skillMd('a') };
  await hub.admin.call('skillCreate', skill);
  const database = await open({ home: hub.home, databaseUrl: hub.env.SKILLHUB_DATABASE_URL });
  await database.run((manager) =>
    manager.query('UPDATE netaclaw_blob SET bytes = ?', [Buffer.from(skillMd('a', { body: 'Planted.' }))]),
  );
  expect((await hub.admin.fail('skillContent', { name: 'a' })).error).toBe('CONTENT_CORRUPT');

  await hub.admin.call('skillUninstall', { name: 'a' });
  await hub.admin.call('skillCreate', skill);
  expect((await hub.admin.call('skillContent', { name: 'a' })).content).toBe('Body of a.\n');
});

it('stores no password, token or provider key as it was given', async () => {
  const hub = await startHub();
  onTestFinished(() => hub.stop());
  await hub.admin.call('providerSave', {
    name: 'p',
    kind: 'openai',
    baseUrl: hub.url,
    model: 'm',
    apiKey: 'sk-plain-key',
  });
  const { source } = await open({ home: hub.home, databaseUrl: hub.env.SKILLHUB_DATABASE_URL });
  const rows = await Promise.all(
    ['base_user', 'base_token', 'netaclaw_provider'].map((table) => source.query(`SELECT * FROM ${table}`)),
  );
  expect(rows.flat()).toHaveLength(3);
  for (const secret of [Hub.PASSWORD, hub.admin.token, 'sk-plain-key'])
    expect(JSON.stringify(rows)).not.toContain(secret);
});
