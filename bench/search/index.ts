import { indexed, type Corpus } from '../corpus-folder';
import { milliseconds, ms, type Row } from '../measure';
import { benchGate } from './gate';
import { benchSpeed, readDocs } from './in-process';
import { readQueries, type Labelled, type Quality } from './queries';
import { benchOffers, benchQuality, serveCorpus } from './served';

/** Search, the offers and the gate: with no model, then with each of `models`. */
export async function* benchSearch(corpus: Corpus, models: string[], rounds: number): AsyncGenerator<Row> {
  const [queries, peerResults] = [readQueries(corpus.source), new Map<Labelled, string[]>()];
  yield* benchSpeed(readDocs(corpus.source), queries, rounds, peerResults);
  const served = await serveCorpus(corpus);
  async function* measure(label: string, floor: Quality) {
    yield* benchQuality(served, label, peerResults, floor);
    yield await benchOffers(served, label, queries);
    yield* benchGate(served, label, queries);
  }
  yield* measure('no model', [56.6, 81.2]);

  for (const model of models) {
    const label = model.split('/').at(-1) ?? model;
    const took = await milliseconds(async () => {
      await served.hub.admin.call('meaningOn', { model });
      await indexed(served.hub);
    });
    const { fault } = await served.hub.admin.call('meaningStatus');
    yield {
      work: `Turning on ${label}, and embedding the corpus`,
      ours: fault ?? ms(took),
      target: 'no fault',
      met: !fault,
    };
    if (!fault) yield* measure(label, [62, 85]);
  }
}
