import { readFileSync } from 'node:fs';
import { DataSource } from 'typeorm';
import { expect, it, onTestFinished } from 'vitest';
import { freshDatabase, Hub, writeFiles } from '@skillhub/testkit';
import { dataSourceOptions, MIGRATIONS } from './platform/database/data-source-options';

/** A hub on the rows that release 0.1.0 wrote. */
async function upgraded(spoil?: (rows) => void) {
  const rows = JSON.parse(
    readFileSync(new URL('platform/database/migrations/rows-0.1.0.json', import.meta.url), 'utf8'),
  );
  spoil?.(rows);
  const databaseUrl = await freshDatabase();
  const hub = new Hub({ env: { SKILLHUB_DATABASE_URL: databaseUrl, SKILLHUB_SECRET: 'upgrade-test-secret' } });
  const conversationId = rows.netaclaw_conversation[0].id;
  writeFiles(hub.home, { [`workspaces/${conversationId}/kept.txt`]: 'kept' });
  const options = await dataSourceOptions({ home: hub.home, databaseUrl }, []);
  const source = await new DataSource({ ...options, migrations: MIGRATIONS.slice(0, 1) }).initialize();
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
  const { admin, conversationId } = await upgraded();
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
  const { admin } = await upgraded((rows) => {
    for (const blob of rows.netaclaw_blob) blob.bytes = blob.bytes.replace('requires: {env: [WEATHER_KEY]}', '');
  });
  const { skills } = await admin.call('agentContext', { id: 1 });
  expect(skills.find(({ name }) => name === 'weather')).toMatchObject({ visible: false, code: 'missing-variables' });
});
