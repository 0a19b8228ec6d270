import { addToGroup } from '../../packages/core/src/add-to-group';
import { sha256 } from '../../packages/core/src/tree/fingerprint';
import { median, milliseconds, ms, type Row } from '../measure';
import { repositoryOf, type Labelled } from './queries';
import type { Served } from './served';
import { SMALL_TALK } from './small-talk';

const ROUTES = 6;
const NEGATIVES = 8;
const INTENT_CHARS = 300;

interface Case {
  primary: string;
  repository: string;
  intent: string;
  requests: string[];
}

const shuffled = <Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] =>
  items.toSorted((a, b) => sha256(keyOf(a)).localeCompare(sha256(keyOf(b))));

/** A route for each skill that has several queries: the shortest is its intent, and the rest are requests. */
function casesOf({ ids }: Served, queries: readonly Labelled[]): Case[] {
  const names = new Map([...ids].map(([name, id]) => [id, name]));
  const groups = new Map<string, string[]>();
  for (const { query, relevant } of queries) addToGroup(groups, relevant[0]?.[0] ?? '', query);
  const cases = [...groups].flatMap(([id, texts]) => {
    const [primary, [intent, ...requests]] = [names.get(id), texts.toSorted((a, b) => a.length - b.length)];
    return primary && intent && requests.length ? { primary, repository: repositoryOf(id), intent, requests } : [];
  });
  return shuffled(cases, ({ primary }) => primary);
}

/** Stacks of six routes through `stack/gate`: their own requests, other repositories' requests, and small talk. */
export async function* benchGate(served: Served, label: string, queries: readonly Labelled[]): AsyncGenerator<Row> {
  const [cases, times] = [casesOf(served, queries), [] as number[]];
  const outcomes = { own: [] as string[], other: [] as string[], talk: [] as string[] };
  for (let start = 0; start < cases.length; start += ROUTES) {
    const own = cases.slice(start, start + ROUTES);
    const { id } = await served.hub.admin.call('stackAdd', {
      name: `${label} ${start}`,
      skills: own.map(({ primary }) => primary),
      routes: own.map(({ intent, primary }) => ({ intent: intent.slice(0, INTENT_CHARS), primary, supporting: [] })),
    });
    const gate = async (kind: keyof typeof outcomes, intent: string, wanted?: number) => {
      const { route, candidates } = await served.hub.admin.call('stackGate', { id, intent });
      const unrouted = candidates.length ? 'asked' : 'none';
      outcomes[kind].push(route ? (route.index === wanted ? 'right' : 'wrong') : unrouted);
    };
    for (const [at, { requests }] of own.entries())
      for (const request of requests) times.push(await milliseconds(() => gate('own', request, at)));
    const others = cases.filter(({ repository }) => own.every((each) => each.repository !== repository));
    for (const request of shuffled(
      others.flatMap(({ requests }) => requests),
      (text) => start + text,
    ).slice(0, NEGATIVES))
      await gate('other', request);
    for (const request of SMALL_TALK) await gate('talk', request);
  }

  const share = (all: string[], outcome: string) => (100 * all.filter((each) => each === outcome).length) / all.length;
  const row = (work: string, all: string[], good: string, least: number): Row => ({
    work: `Gate, ${label}: ${all.length} ${work}`,
    ours: [...new Set([good, 'wrong', 'asked', 'none'])]
      .map((each) => `${share(all, each).toFixed(1)}% ${each}`)
      .join(', '),
    target: `${least}% ${good}`,
    met: share(all, good) >= least,
  });
  yield row(`requests for a route (${ms(median(times))} each)`, outcomes.own, 'right', 75);
  yield row("requests for other repositories' skills", outcomes.other, 'none', 85);
  yield row('unrelated requests', outcomes.talk, 'none', 98);
}
