import { LIMITS } from '@skillhub/contract';
import { EmbeddingServer, skillMd, startHub, writeFiles } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';
import { expect, it, onTestFinished } from 'vitest';

const kit = useHub();

const show = (pieces) => pieces.map((piece, at) => (at % 2 ? `[${piece}]` : piece)).join('');

async function create(name, parts) {
  await kit.hub.admin.call('skillCreate', { name, content: skillMd(name, parts) });
  return (await kit.meta(name)).id;
}

async function why(query, id) {
  const [{ name, description, excerpt, ...rest }] = await kit.hub.admin.call('skillMatches', { query, ids: [id] });
  return { ...rest, name: show(name), description: show(description), excerpt: excerpt && show(excerpt.text) };
}

it('ranks by the start of a word, and tells strong hits from a passing mention', async () => {
  const passing = await create('poem', { body: `${'A line of verse. '.repeat(400)} Not about Kubernetes.` });
  const strong = await create('kubernetes', { description: 'Runs Kubernetes clusters.' });
  await create('tea');
  const ranking = await kit.hub.admin.call('skillFind', { query: 'kubern' });
  expect(ranking).toEqual({ ids: [strong, passing], strong: 1, byMeaning: [] });
});

it('puts the skill of the very name first, beside one whose name differs only in its gaps', async () => {
  const files = { 'a/SKILL.md': skillMd('Code Review'), 'b/SKILL.md': skillMd('code-review') };
  await kit.install(kit.repo(files).url);
  for (const query of ['Code Review', 'code-review'])
    expect(await kit.hub.admin.call('skillSearch', { query, limit: 1 })).toMatchObject([{ name: query }]);
});

it('stops in the middle of indexing without a fault', async () => {
  const hub = await startHub();
  onTestFinished(async () => void (await hub.stop()));
  await hub.stop();
  const body = 'A line of verse. '.repeat(2000);
  const files = Array.from({ length: 400 }, (_, n) => [`s${n}/SKILL.md`, skillMd(`s${n}`, { body })]);
  writeFiles(hub.skillsDir, Object.fromEntries(files));
  await hub.start();
  // A search starts the work at once.
  void hub.admin.call('skillSearch', { query: 'verse' }).catch(() => {});
  await hub.anonymous.call('health');
  expect([await hub.stop('SIGTERM'), hub.output]).toEqual([0, expect.not.stringContaining('failed')]);
});

it('says in which fields the words are, with an excerpt for one that only the body holds', async () => {
  const id = await create('pdf-tools', {
    description: 'Merges <b>PDF</b> files.',
    extra: 'tags: [paperwork]',
    body: `# Watermarks\n\n${'Some filler here. '.repeat(90)}\nThen call **qpdf** to rotate it.`,
  });
  expect(await why('merge pdf', id)).toEqual({
    id,
    fields: ['name', 'description'],
    name: '[pdf]-tools',
    description: '[Merges] <b>[PDF]</b> files.',
    excerpt: undefined,
    translated: [],
  });
  expect(await why('merge qpdf', id)).toMatchObject({
    fields: ['description', 'body'],
    excerpt: expect.stringMatching(/^….*Then call \[qpdf\] to rotate it\.$/),
  });
  expect(await why('watermark', id)).toMatchObject({ fields: ['headings'], excerpt: '[Watermarks]' });
  expect(await why('paperw', id)).toMatchObject({ fields: ['tags'], excerpt: '[paperwork]' });
  expect(await why('ool', id)).toMatchObject({ fields: ['name'], name: 'pdf-t[ool]s' });
  expect(await why('合併', id)).toMatchObject({ translated: ['合併'], description: '[Merges] <b>PDF</b> files.' });
});

it('says which hits are close in meaning alone', async () => {
  const model = await EmbeddingServer.start();
  const hub = await startHub({ env: model.env });
  onTestFinished(() => hub.stop().then(() => model.stop()));
  const descriptions = { mechanic: 'Can overhaul a sedan.', baker: 'Makes sourdough.', clerk: 'Files a receipt.' };
  for (const [name, description] of Object.entries(descriptions))
    await hub.admin.call('skillCreate', { name, content: skillMd(name, { description }) });
  const { id } = (await hub.admin.call('skillMetas')).find(({ name }) => name === 'mechanic');
  await expect.poll(async () => (await hub.admin.call('skillFind', { query: 'jalopy' })).byMeaning[0]).toBe(id);
  expect((await hub.admin.call('skillFind', { query: 'sedan' })).byMeaning).not.toContain(id);
});

it('finds the last word of the longest body', async () => {
  const id = await create('long', { body: `${'word '.repeat(LIMITS.entryBytes / 5 - 100)}ｚｅｂｒａ` });
  expect((await why('zebra', id)).excerpt).toMatch(/^…(word )+\[ｚｅｂｒａ\]$/);
});

it('leaves out a skill that has gone, and refuses a query past the limit', async () => {
  const id = await create('gone');
  await kit.hub.admin.call('skillUninstall', { name: 'gone' });
  expect(await kit.hub.admin.call('skillMatches', { query: 'gone', ids: [id, 999_999] })).toEqual([]);
  const query = 'x'.repeat(LIMITS.queryChars + 1);
  expect((await kit.hub.admin.fail('skillFind', { query })).error).toBe('VALIDATION');
});
