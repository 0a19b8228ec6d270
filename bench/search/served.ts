import { OWN_REGISTRIES, type Hub } from '@skillhub/testkit';
import { indexed, type Corpus } from '../corpus-folder';
import { median, milliseconds, ms, percentile, type Row } from '../measure';
import { qualityOf, type Labelled, type Quality } from './queries';

const BUDGET = 30_000;

export interface Served {
  hub: Hub;
  /** The corpus's id for each of the hub's names. */
  ids: Map<string, string>;
}

/** A hub with the corpus installed, repository by repository. */
export async function serveCorpus(corpus: Corpus): Promise<Served> {
  const [hub, ids] = [await corpus.newHub(OWN_REGISTRIES), new Map<string, string>()];
  for (const repository of corpus.repositories) {
    const url = `${corpus.host.origin}/${repository}.git`;
    const { results = [] } = await hub.admin.call('skillInstall', { url, skills: '*', onConflict: 'rename' });
    for (const { name, path } of results) ids.set(name, `${repository}:${path}`);
  }
  await indexed(hub);
  return { hub, ids };
}

const shown = (quality: Quality) => quality.map((value) => value.toFixed(1)).join(' / ');

/** Through `skill/search`. The floor holds for all the queries; each part of them is held to the peer alone. */
export async function* benchQuality(
  { hub, ids }: Served,
  label: string,
  peerResults: ReadonlyMap<Labelled, string[]>,
  floor: Quality,
): AsyncGenerator<Row> {
  const [results, times] = [new Map<Labelled, string[]>(), [] as number[]];
  for (const each of peerResults.keys()) {
    const search = async () => {
      const hits = await hub.admin.call('skillSearch', { query: each.query });
      results.set(
        each,
        hits.map(({ name }) => ids.get(name) ?? name),
      );
    };
    times.push(await milliseconds(search));
  }
  const parts: [string, (query: Labelled) => boolean, Quality?][] = [
    ['all queries', () => true, floor],
    ['held-out repositories', ({ isHeldOut }) => isHeldOut],
    ['Chinese and Japanese', ({ lang }) => lang !== 'en'],
  ];
  for (const [part, keep, least] of parts) {
    const [ours, peer] = [qualityOf(results, keep), qualityOf(peerResults, keep)];
    yield {
      work: `Hit@1 / Recall@10, ${label}, ${part}`,
      ours: shown(ours),
      peer: shown(peer),
      target: least ? shown(least) : 'the peer',
      met: ours.every((value, at) => value >= Math.max(least?.[at] ?? 0, peer[at] ?? 0)),
    };
  }
  const p95 = percentile(times, 0.95);
  const ours = `${ms(median(times))}, ${ms(p95)}`;
  yield { work: `\`skill/search\`, ${label} (median, p95)`, ours, target: '100 ms', met: p95 <= 100 };
}

/** What an agent with the whole corpus gets through `/agent/context`. */
export async function benchOffers({ hub, ids }: Served, label: string, queries: readonly Labelled[]): Promise<Row> {
  const { id } = await hub.admin.call('agentAdd', { name: label, skills: '*' });
  const sizes: number[] = [];
  let offered = 0;
  for (const { query, relevant } of queries) {
    const { systemPrompt, turnPrompt } = await hub.admin.call('agentContext', { id, message: query });
    const prompt = systemPrompt + turnPrompt;
    const names = [...prompt.matchAll(/<name>([^<]+)<\/name><description>[^<]/g)].map(([, name = '']) => name);
    const wanted = new Set(relevant.flat());
    if (prompt.length <= BUDGET && names.some((name) => wanted.has(ids.get(name) ?? ''))) offered++;
    sizes.push(prompt.length);
  }
  const share = (100 * offered) / queries.length;
  return {
    work: `A relevant skill is offered with its description, ${label}`,
    ours: `${share.toFixed(1)}%, in ${median(sizes)} characters (at most ${Math.max(...sizes)})`,
    target: `85% in ${BUDGET}`,
    met: share >= 85,
  };
}
