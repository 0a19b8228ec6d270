import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readIndex } from './read-index';
import { kindOfUrl, readSiteUrl } from './read-site-url';

const URL = 'https://docs.example/.well-known/skills/index.json';
const ALLOWED = ['https://docs.example', 'https://github.com'];
const SEEDED = { seed: 7, numRuns: 300 };
const artifact = { name: 'a', type: 'archive', url: 'a.zip', digest: `sha256:${'A'.repeat(64)}` };

it.each([{ $schema: 'https://schemas.agentskills.io/discovery/0.2.0/schema.json' }, { version: '0.2.0' }, {}])(
  'reads an artifact under %j',
  (head) => {
    expect(readIndex({ ...head, skills: [artifact] }, URL).entries).toEqual([
      { name: 'a', url: 'https://docs.example/.well-known/skills/a.zip', digest: 'a'.repeat(64) },
    ]);
  },
);

it('takes no entry without a digest from an index of 0.2.0, and neither of two with one name', () => {
  const skills = [artifact, artifact, artifact, { name: 'b', files: ['SKILL.md'] }];
  const { entries, refused } = readIndex({ version: '0.2.0', skills }, URL);
  expect([entries, [...refused.keys()]]).toEqual([[], ['a', 'b']]);
});

it('accepts or refuses any entry, and never throws for one', () => {
  const field = fc.oneof(fc.jsonValue(), fc.constantFrom(...Object.values(artifact)));
  const entry = fc.record({ name: field, type: field, url: field, digest: field, files: field }, { requiredKeys: [] });
  const decides = (skill) => {
    const { entries, refused } = readIndex({ skills: [skill] }, URL);
    expect(entries.length + refused.size).toBe(1);
  };
  fc.assert(fc.property(fc.oneof(entry, fc.jsonValue()), decides), SEEDED);
});

it("keeps every listed file's URL inside its skill's folder", () => {
  const path = fc
    .array(fc.constantFrom('..', '.', '/', '\\', '%2e', '?', '#', ':', 'a', '表', '\ud800'))
    .map((parts) => parts.join(''));
  const staysInside = (file) => {
    for (const { url } of readIndex({ skills: [{ name: 'a', files: ['SKILL.md', file] }] }, URL).entries[0]?.files ??
      [])
      expect(url).toMatch(/^https:\/\/docs\.example\/\.well-known\/skills\/a\/[^?#]+$/);
  };
  fc.assert(fc.property(path, staysInside), SEEDED);
});

it.each([
  ['docs.example', 'well-known', ''],
  [' <https://DOCS.example/?utm=1#top> ', 'well-known', ''],
  ['npx skills add https://docs.example/', 'well-known', ''],
  ['https://docs.example/v2/.well-known/agent-skills/index.json', 'well-known', '/v2'],
  ['https://docs.example/v2/', undefined, '/v2'],
])('reads the address %j', (typed, kind, path) => {
  expect([kindOfUrl(typed, ALLOWED), readSiteUrl(typed, ALLOWED)]).toEqual([kind, `https://docs.example${path}`]);
});
