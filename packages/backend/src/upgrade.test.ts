import { readFileSync } from 'node:fs';
import { DataSource } from 'typeorm';
import { expect, it, onTestFinished } from 'vitest';
import { EmbeddingServer, freshDatabase, Hub, writeFiles } from '@skillhub/testkit';
import { forTest } from '@skillhub/testkit/use-meaning';
import { dataSourceOptions, MIGRATIONS } from './platform/database/data-source-options';

/** How many migrations each release had. */
const RELEASES = { '0.1.0': 1, '0.2.0': 2 };

/** A hub on the rows that a release wrote. */
async function upgraded(release, spoil?: (rows) => void) {
  const rows = JSON.parse(
    readFileSync(new URL(`platform/database/migrations/rows-${release}.json`, import.meta.url), 'utf8'),
  );
  spoil?.(rows);
  const databaseUrl = await freshDatabase();
  const hub = new Hub({ env: { SKILLHUB_DATABASE_URL: databaseUrl, SKILLHUB_SECRET: 'upgrade-test-secret' } });
  const conversationId = rows.netaclaw_conversation[0].id;
  writeFiles(hub.home, { [`workspaces/${conversationId}/kept.txt`]: 'kept' });
  const options = await dataSourceOptions({ home: hub.home, databaseUrl }, []);
  const source = await new DataSource({ ...options, migrations: MIGRATIONS.slice(0, RELEASES[release]) }).initialize();
  for (const [table, list] of Object.entries(rows))
    for (const row of list) {
      const columns = Object.keys(row);
      await source.query(
        `REPLACE INTO ${table} (${columns.map((name) => `\`${name}\``)}) VALUES (${columns.map(() => '?')})`,
        columns.map((name) => (name === 'bytes' ? Buffer.from(row[name]) : row[name])),
      );
    }
  await source.destroy();
  await hub.start();
  onTestFinished(() => hub.stop());
  return { hub, admin: await hub.logIn('admin'), conversationId };
}

it('opens what release 0.1.0 stored, whole', async () => {
  const { admin, conversationId } = await upgraded('0.1.0');
  const [agent] = await admin.call('agentList');
  expect(agent).toMatchObject({ name: 'helper', skills: ['weather', 'notes'], alwaysLoad: [], network: [] });
  expect(await admin.call('providerList')).toMatchObject([{ name: 'local', hasKey: true }]);
  expect((await admin.call('chatInfo', { conversationId })).messages.map(({ role }) => role)).toEqual([
    'user',
    'assistant',
    'tool',
    'assistant',
  ]);
  await admin.call('agentUpdate', { id: agent.id, tools: ['read_file'] });
  const tool = (name, args) => admin.call('agentTool', { id: agent.id, name, args, conversationId });
  expect((await tool('read_file', { path: 'kept.txt' })).text).toBe('kept');
  expect((await tool('read_skill', { name: 'notes' })).text).toBe('Body of notes.');

  expect((await admin.call('skillInfo', { id: 1 })).manifest).toMatchObject({
    name: 'weather',
    argumentHint: '[city]',
    optionalSecrets: ['SPARE_KEY'],
    install: [{ kind: 'brew', programs: ['ls'] }],
  });
  await admin.call('skillSetSecret', { name: 'weather', variable: 'WEATHER_KEY', value: 'a-test-value' });
  await admin.call('proposalApprove', { id: (await admin.call('proposalList'))[0].id });
  const states = (await admin.call('skillMetas')).map(({ name, state }) => `${name} ${state}`);
  expect(states.sort()).toEqual(['drafted needs-setup', 'notes ready', 'weather ready']);
});

it("keeps a skill's gates when its stored file was damaged before the upgrade", async () => {
  const { admin } = await upgraded('0.1.0', (rows) => {
    for (const blob of rows.netaclaw_blob) blob.bytes = blob.bytes.replace('requires: {env: [WEATHER_KEY]}', '');
  });
  const { skills } = await admin.call('agentContext', { id: 1 });
  expect(skills.find(({ name }) => name === 'weather')).toMatchObject({ visible: false, code: 'missing-variables' });
});

it('opens what release 0.2.0 stored, whole, and searches it by words and by meaning', async () => {
  const { admin, conversationId } = await upgraded('0.2.0');
  expect(await admin.call('agentList')).toMatchObject([
    { name: 'helper', skills: ['weather', 'notes'], alwaysLoad: ['notes'], network: ['api.example.test'] },
  ]);
  expect(await admin.call('providerList')).toMatchObject([{ name: 'local', hasKey: true, contextTokens: 32_000 }]);
  expect((await admin.call('chatInfo', { conversationId })).messages.at(-1).text).toContain('Gives the forecast.');
  // One of them needs its stored secret.
  expect((await admin.call('skillMetas')).map(({ state }) => state)).toEqual(['ready', 'ready']);
  expect(await admin.call('skillSearch', { query: 'forecast' })).toMatchObject([{ name: 'weather' }]);

  expect((await admin.call('meaningStatus')).state).toBe('off');
  await admin.call('meaningOn', { url: (await forTest(EmbeddingServer.start())).url, model: 'concepts' });
  await expect.poll(() => admin.call('meaningStatus')).toMatchObject({ state: 'on', done: 2 });
});
