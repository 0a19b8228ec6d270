import { scratchFolder } from '@skillhub/testkit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Catalogue } from '../library/catalogue';
import { SearchIndex } from '../search/search-index';
import { searchSkills } from './search-skills';

it('answers while the index is being built, and says so for as long as it is', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  let giveBody;
  const body = new Promise((resolve) => (giveBody = resolve));
  const index = new SearchIndex({ entryOf: (each) => each, bodyOf: () => body }, scratchFolder());
  index.follow([{ key: 'tea', name: 'tea', summary: '', tags: [] }]);
  const scope = { agent: { skills: '*' }, catalogue: Catalogue.of(1, []), index };

  const early = searchSkills({ query: 'tea' }, scope);
  await vi.advanceTimersByTimeAsync(5000);
  expect((await early).text).toContain('still being built');
  giveBody('');
  expect((await searchSkills({ query: 'tea' }, scope)).text).not.toContain('still being built');
});
