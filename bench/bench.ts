import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { DEFAULT_CORPUS, withCorpus } from './corpus-folder';
import { benchDependencies } from './dependencies';
import { benchInstalls } from './installs';
import { benchLibrary } from './library';
import type { Row } from './measure';
import { Peers } from './peers';
import { benchSandbox } from './sandbox';
import { benchSearch } from './search';
import { benchStacks } from './stacks';
import { benchVetting } from './vetting';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '7' },
    'peer-node': { type: 'string' },
    only: { type: 'string' },
    model: { type: 'string', multiple: true, default: ['Xenova/all-MiniLM-L6-v2'] },
  },
});

await withCorpus(positionals[0] ?? DEFAULT_CORPUS, async (corpus) => {
  const rounds = Number(values.rounds);
  let installed: Promise<Peers> | undefined;
  const peers = () => (installed ??= Peers.install(values['peer-node']));
  const groups = {
    installs: async () => benchInstalls(corpus, await peers(), rounds),
    library: async () => benchLibrary(corpus, await peers(), rounds),
    search: () => benchSearch(corpus, values.model, rounds),
    stacks: () => benchStacks(corpus),
    vetting: () => benchVetting(corpus, rounds),
    dependencies: () => benchDependencies(corpus, rounds),
    sandbox: () => benchSandbox(corpus, rounds),
  };
  const chosen = Object.entries(groups).filter(([name]) => (values.only ?? name) === name);
  if (chosen.length === 0) throw new Error(`--only takes one of: ${Object.keys(groups).join(', ')}.`);
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}, median of ${rounds}\n`);
  console.log('| Work | Ours | Peer | Result | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
  for (const [, group] of chosen) for await (const row of await group()) print(row);
});

function print({ work, ours, peer = '', result = '', target, met }: Row): void {
  console.log(`| ${[work, ours, peer, result, target, met ? 'yes' : 'NO'].join(' | ')} |`);
  if (!met) process.exitCode = 1;
}
