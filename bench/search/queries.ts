import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface Labelled {
  query: string;
  lang: string;
  /** For each relevant skill, the ids (`repo:dir`) that count as it. */
  relevant: string[][];
  /** From a repository whose queries no weight was fitted to. */
  isHeldOut: boolean;
}

/** The repositories whose queries the ranking's weights were fitted to. */
const TUNED = [
  'KaiserWhoLearns/skillsbench',
  'coreyhaines31/marketingskills',
  'JackSmith111977/Kei-s-Hermes',
  'Gl0Haven/lit-scout',
  '1273984347/mem-wrap-up',
];

export const repositoryOf = (id = ''): string => id.slice(0, id.indexOf(':'));

export function readLines<Line>(folder: string, name: string): Line[] {
  const lines = gunzipSync(readFileSync(join(folder, name))).toString();
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Line);
}

export function readQueries(folder: string): Labelled[] {
  type Line = { query: string; lang: string; relevant: string[]; equivalent?: Record<string, string[]> };
  return readLines<Line>(folder, 'queries.jsonl.gz').map(({ query, lang, relevant, equivalent }) => ({
    query,
    lang,
    relevant: relevant.map((id) => [id, ...(equivalent?.[id] ?? [])]),
    isHeldOut: !TUNED.includes(repositoryOf(relevant[0])),
  }));
}

export type Quality = [hitAt1: number, recallAt10: number];

/** `results` holds each query's ids, best first. In percent. */
export function qualityOf(results: ReadonlyMap<Labelled, string[]>, keep: (query: Labelled) => boolean): Quality {
  const kept = [...results].filter(([query]) => keep(query));
  const found = (depth: number) =>
    kept.map(
      ([{ relevant }, ids]) =>
        relevant.filter((same) => ids.slice(0, depth).some((id) => same.includes(id))).length / relevant.length,
    );
  const mean = (values: number[]) => (100 * values.reduce((sum, value) => sum + value, 0)) / values.length;
  return [mean(found(1).map(Math.ceil)), mean(found(10))];
}
