import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DataSource } from 'typeorm';
import { expect, it, onTestFinished } from 'vitest';
import { api } from '@skillhub/contract';
import { EmbeddingServer, GitServer, ModelServer, startHub, writeFiles } from '@skillhub/testkit';
import { forTest } from '@skillhub/testkit/use-meaning';
import { OFFICE, REPORT, stackFiles } from '@skillhub/testkit/use-stack';
import { dataSourceOptions } from '../../platform/database/data-source-options';

const MARKERS = ['zebrafinchq', '麒麟鼯鼠'];
const REQUESTS = [REPORT, 'nothing fits'].map((text) => `${text} ${MARKERS.join(' ')}`);

/** Every route that takes words to look for, by the field that holds them. A new one is covered without being listed. */
const SEARCHES = Object.entries(api).flatMap(([name, { input }]) =>
  ['query', 'keyWord', 'intent', 'request', 'goal'].flatMap((field) =>
    input.properties?.[field] ? { name, field } : [],
  ),
);

async function tablesOf({ home, env }) {
  const options = await dataSourceOptions({ home, databaseUrl: env.SKILLHUB_DATABASE_URL }, []);
  const source = await new DataSource({ ...options, migrationsRun: false }).initialize();
  const listing = env.SKILLHUB_DATABASE_URL ? 'SHOW TABLES' : "SELECT name FROM sqlite_master WHERE type = 'table'";
  const tables = {};
  for (const name of (await source.query(listing)).flatMap(Object.values))
    tables[name] = await source.query(`SELECT * FROM ${name}`);
  await source.destroy();
  return tables;
}

function filesOf({ folder }) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return new Map(
    entries.map(({ parentPath, name }) => join(parentPath, name)).map((path) => [path, readFileSync(path)]),
  );
}

/** Where a marker can be found, as UTF-8 or UTF-16. */
async function traces(hub) {
  const rows = Object.entries(await tablesOf(hub)).map(([table, all]) => [
    table,
    Buffer.concat(
      all.flatMap(Object.values).map((value) => (Buffer.isBuffer(value) ? value : Buffer.from(String(value)))),
    ),
  ]);
  const files = [...filesOf(hub)].map(([path, bytes]) => [path, Buffer.concat([Buffer.from(path), bytes])]);
  const isMarked = (bytes) => MARKERS.some((word) => bytes.includes(word) || bytes.includes(word, 'utf16le'));
  return [...rows, ...files, ['output', Buffer.from(hub.output)]].flatMap(([place, bytes]) =>
    isMarked(bytes) ? place : [],
  );
}

it('stores and logs nothing of what is searched for, gated or built, with search by meaning and GitHub on', async () => {
  const embeddings = await forTest(EmbeddingServer.start());
  const git = await forTest(GitServer.start());
  const model = await forTest(ModelServer.start());
  model.script = () => ({ text: JSON.stringify({ steps: REQUESTS.map((title) => ({ title })), picks: [] }) });
  const asked = [];
  let status = 200;
  git.intercept = ({ url }, response) => {
    if (!url.startsWith('/api/v3/search')) return false;
    asked.push(url);
    return !!response.writeHead(status).end('{"items": []}');
  };
  const env = { SKILLHUB_GIT_HOSTS: git.origin, SKILLHUB_MODEL_URL: model.url, SKILLHUB_MODEL_NAME: 'scripted' };
  const hub = await startHub({ env: { ...embeddings.env, ...env } });
  onTestFinished(() => hub.stop());
  const call = (name, input?) => hub.admin.call(name, input);
  writeFiles(hub.skillsDir, stackFiles());
  await hub.restart();
  await call('outsideSubscribe', { url: git.commit('acme/office', stackFiles()).url });
  await expect.poll(() => call('outsidePage', { query: REPORT })).not.toMatchObject({ list: [] });
  await call('githubSave', { enabled: true, server: git.origin });
  const { id } = await call('stackAdd', OFFICE);
  const { id: agentId } = await call('agentAdd', { name: 'clerk', skills: '*', stackId: id, catalogueBudget: 1000 });
  await expect.poll(() => call('health')).toMatchObject({ indexing: false });
  await call('stackCheck', { id });
  await call('readsTop');
  const outsideDatabase = () => new Map([...filesOf(hub)].filter(([path]) => !path.includes('skillhub.db')));
  const before = [await tablesOf(hub), outsideDatabase(), hub.output];

  expect(SEARCHES.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['skillSearch', 'skillFind', 'outsidePage', 'stackGate', 'githubSearch', 'builderSteps']),
  );
  for (const text of REQUESTS) {
    for (const { name, field } of SEARCHES) await call(name, { id, ids: [id], agentId, [field]: text });
    await call('stackGate', { id, agentId, intent: text, require: MARKERS, available: MARKERS });
    await call('stackGate', { id, intent: text, route: 1 });
    await hub.admin.fail('stackGate', { id, intent: text, route: 9 });
    await call('agentContext', { id: agentId, message: text });
    await call('agentTool', { id: agentId, name: 'search_skills', args: { query: text } });
  }
  for (status of [200, 500]) {
    const form = { goal: REQUESTS[0], steps: [REPORT, ...REQUESTS].join('\n'), stackId: id };
    const { plan } = await call('builderRecommend', { plan: form, judge: true });
    await call('builderPreview', { plan, name: MARKERS[0], agentId });
    await call('builderCard', { plan, language: 'en' });
    await hub.admin.attempt('githubSearch', { query: REQUESTS[0] });
  }
  expect(asked.join()).toContain(MARKERS[0]);
  expect(embeddings.takeTexts().join()).toContain(MARKERS[0]);

  // A clean stop writes out whatever was being held back.
  const { output } = hub;
  await hub.stop('SIGTERM');
  const [tables, files] = [await tablesOf(hub), outsideDatabase()];
  expect([tables, output]).toEqual([before[0], before[2]]);
  expect([...files].filter(([path, bytes]) => !before[1].get(path)?.equals(bytes))).toEqual([]);
  expect(await traces(hub)).toEqual([]);

  // The search for traces does find what is stored.
  await hub.start();
  await call('stackUpdate', { id, name: MARKERS[1] });
  expect(await traces(hub)).toContain('netaclaw_stack');
});
