import { expect, it } from 'vitest';
import { LIMITS } from '@skillhub/contract';
import { NO_SETUP } from '../../readiness/setup';
import { parseTree } from '../../tree/prepare-revision';
import { assess } from './assess';

const { manifest } = parseTree('a', [{ path: 'SKILL.md', executable: false, bytes: Buffer.from('Text') }]);

/** Each skill depends on the next. `gated` counts the times that any has been through the gates. */
function chainOf(length) {
  const chain = { gated: 0, shelves: { setup: NO_SETUP, placeOf: () => 'library', load: (key) => prospects[key] } };
  const prospects = Array.from({ length }, (_, id) => ({
    key: String(id),
    skill: { id, name: `link-${id}`, status: 1, diagnostics: [], manifest },
    body: 'Keep the ledger tidy.',
    files: [],
    vetting: { findings: [], capabilities: { secrets: [] } },
    dependencies: id + 1 < length ? [{ name: `link-${id + 1}`, key: String(id + 1) }] : [],
    get isAccepted() {
      chain.gated++;
      return true;
    },
  }));
  return chain;
}

it('puts a skill through the gates once, however many depend on it', async () => {
  const [length, chain] = [50, chainOf(50)];
  for (let key = 0; key < length; key++) expect((await assess(String(key), chain.shelves)).gates).toEqual([]);
  // Once by the gates, and once as its contender is made.
  expect(chain.gated).toBeLessThanOrEqual(2 * length);
});

it('rejects a skill that brings more than a stack may have', async () => {
  const { shelves } = chainOf(LIMITS.stackSkills + 1);
  expect((await assess('0', shelves)).gates).toMatchObject([{ reason: { code: 'too-many-dependencies' } }]);
  expect((await assess('1', shelves)).gates).toEqual([]);
});
