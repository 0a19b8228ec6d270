import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { DEFAULT_CORPUS, withCorpus } from './corpus-folder';
import { benchInstalls } from './installs';
import { benchLibrary } from './library';
import type { Row } from './measure';
import { Peers } from './peers';
import { benchVetting } from './vetting';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '7' }, 'peer-node': { type: 'string' } },
});

await withCorpus(positionals[0] ?? DEFAULT_CORPUS, async (corpus) => {
  const peers = await Peers.install(values['peer-node']);
  const rounds = Number(values.rounds);
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}, median of ${rounds}\n`);
  console.log('| Work | Ours | Peer | Result | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
  for await (const row of benchInstalls(corpus, peers, rounds)) print(row);
  for await (const row of benchLibrary(corpus, peers, rounds)) print(row);
  for (const row of benchVetting(corpus, rounds)) print(row);
});

function print({ work, ours, peer = '', result = '', target, met }: Row): void {
  console.log(`| ${[work, ours, peer, result, target, met ? 'yes' : 'NO'].join(' | ')} |`);
  if (!met) process.exitCode = 1;
}
