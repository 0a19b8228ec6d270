import MiniSearch from 'minisearch';
import { STOP_WORDS } from '../../packages/core/src/search/words/stop-words';
import type { Doc } from './in-process';

/** Words; and overlapping pairs for Chinese and Japanese. */
function tokenize(text: string): string[] {
  return [...text.toLowerCase().matchAll(/([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+)|[a-z0-9]+/gu)].flatMap(
    ([word, run]) => (run && run.length > 1 ? [...run.slice(1)].map((second, at) => run[at] + second) : word),
  );
}

/** The peer: MiniSearch over names, descriptions and bodies, with our stop words. */
export function miniSearch(docs: readonly Doc[]): (query: string) => string[] {
  const index = new MiniSearch<Doc>({
    idField: 'key',
    fields: ['name', 'summary', 'body'],
    tokenize,
    searchOptions: { boost: { name: 2, summary: 2 } },
    processTerm: (term) => (STOP_WORDS.has(term) ? null : term),
  });
  index.addAll(docs);
  return (query) =>
    index
      .search(query)
      .slice(0, 10)
      .map(({ id }) => id as string);
}
