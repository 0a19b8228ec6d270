import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { scratchFolder } from '@skillhub/testkit';
import type { Entry } from '../../packages/core/src/search/entry';
import { SearchIndex } from '../../packages/core/src/search/search-index';
import { skillBody } from '../../packages/core/src/skill/split-frontmatter';
import { parseTree } from '../../packages/core/src/tree/prepare-revision';
import { median, milliseconds, ms, ratioRow, type Row } from '../measure';
import { miniSearch } from './mini-search';
import { readLines, type Labelled } from './queries';

export interface Doc extends Entry {
  body: string;
}

/** Keyed `repo:dir`, as the labels are. */
export function readDocs(folder: string): Doc[] {
  type Line = { repo: string; dir: string; files: Record<string, string> };
  return readLines<Line>(folder, 'skills.jsonl.gz').map(({ repo, dir, files }) => {
    const [path = '', text = ''] = Object.entries(files)[0] ?? [];
    const tree = [{ path, executable: false, bytes: Buffer.from(text) }];
    const { name, description, whenToUse, tags } = parseTree(basename(dir === '.' ? repo : dir), tree).manifest;
    return { key: `${repo}:${dir}`, name, summary: `${description} ${whenToUse ?? ''}`, tags, body: skillBody(text) };
  });
}

/** Each copy has long words of its own, so that the vocabulary grows as a real library's does. */
const tenTimes = (docs: readonly Doc[]): Doc[] =>
  [...'bcfhjkpqx'].reduce(
    (all, letter) =>
      all.concat(
        docs.map((doc) => ({ ...doc, key: doc.key + letter, body: doc.body.replace(/[a-z]{11,}/g, `$&${letter}`) })),
      ),
    [...docs],
  );

async function openIndex(docs: readonly Doc[], folder: string): Promise<SearchIndex<Doc>> {
  const report = (_: string, error: unknown) => console.error(error);
  const index = new SearchIndex<Doc>({ entryOf: (doc) => doc, bodyOf: async ({ body }) => body, report }, folder);
  index.follow(docs);
  await index.search('', { limit: 1 });
  while (index.indexing) await setTimeout(10);
  return index;
}

/** Word search beside MiniSearch, with the corpus and ten times it. `peerResults` gets MiniSearch's answers. */
export async function* benchSpeed(
  docs: Doc[],
  queries: Labelled[],
  rounds: number,
  peerResults: Map<Labelled, string[]>,
): AsyncGenerator<Row> {
  for (const library of [docs, tenTimes(docs)]) {
    const isCorpus = library === docs;
    const asked = isCorpus ? queries : queries.filter((_, at) => at % 5 === 0);
    const each = async (search: (query: Labelled) => unknown) =>
      (await milliseconds(async () => {
        for (const query of asked) await search(query);
      })) / asked.length;
    const folder = scratchFolder();
    const built = await milliseconds(() => openIndex(library, folder));
    const start = performance.now();
    const index = await openIndex(library, folder);
    const opened = performance.now() - start;
    const peer = miniSearch(library);
    const peerBuilt = performance.now() - start - opened;
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let round = 0; round < (isCorpus ? Math.min(rounds, 3) : 1); round++) {
      theirs.push(await each((query) => (isCorpus ? peerResults.set(query, peer(query.query)) : peer(query.query))));
      ours.push(await each(({ query }) => index.search(query, { limit: 10 })));
    }
    yield ratioRow(
      `Search of ${library.length} skills, in process (peer: MiniSearch)`,
      median(ours),
      median(theirs),
      3,
    );
    yield ratioRow(`Indexing them (reopened from disk in ${ms(opened)})`, built, peerBuilt, 1);
  }
}
