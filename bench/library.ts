import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { skillMd, type Hub } from '@skillhub/testkit';
import { indexed, type Corpus } from './corpus-folder';
import { median, milliseconds, ms, percentile, ratioRow, type Row } from './measure';
import type { Peers } from './peers';

/** Enough that each read during the install is of a skill that is not cached yet. */
const PROBES = 500;

/** A hub that holds the whole corpus: reads while it fills, restarts, requests and memory. */
export async function* benchLibrary(corpus: Corpus, peers: Peers, rounds: number): AsyncGenerator<Row> {
  const [url, hub, empty] = [corpus.wholeUrl(), await corpus.newHub(), await corpus.newHub()];
  const probe = (index: number) => skillMd(`probe-${index}`, { body: 'A line of a skill.\n'.repeat(300) });
  const probes = Array.from({ length: PROBES }, (_, index) => [`probe-${index}/SKILL.md`, probe(index)]);
  await hub.admin.call('skillInstall', {
    ...corpus.host.commit('all/probes', Object.fromEntries(probes)),
    skills: '*',
  });
  const { id } = await hub.admin.call('agentAdd', { name: 'reader', skills: '*' });
  const read = (index: number) => ({ id, name: 'read_skill', args: { name: `probe-${index % PROBES}` } });

  const reads: Promise<number>[] = [];
  // On a clock, and not one after another, so that a stall counts against every read that it holds up.
  const clock = setInterval(() => reads.push(milliseconds(() => hub.admin.call('agentTool', read(reads.length)))), 10);
  const install = await milliseconds(() => hub.admin.call('skillInstall', { url, skills: '*', onConflict: 'rename' }));
  clearInterval(clock);
  const p99 = percentile(await Promise.all(reads), 0.99);
  const count = (await hub.admin.call('skillMetas')).length - PROBES;
  yield {
    work: `Reads during an install of ${count} skills (${ms(install)}), p99`,
    ours: ms(p99),
    target: '100 ms',
    met: p99 < 100,
  };

  await hub.admin.call('skillUninstall', {
    names: Array.from({ length: PROBES - 1 }, (_, index) => `probe-${index + 1}`),
  });
  await indexed(hub);
  const [added, loads]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    added.push((await restart(hub)) - (await restart(empty)));
    loads.push(await peers.piLoad(corpus.repositories.map((repository) => join(corpus.files, repository))));
  }
  yield ratioRow('Restart: time added by the corpus (peer: pi loads it)', median(added), median(loads), 2);

  await hub.admin.call('skillMetas');
  await hub.admin.call('agentContext', { id });
  await setTimeout(5000);
  const memory = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(hub.pid)], { encoding: 'utf8' })) / 1000;
  yield {
    work: 'Memory at rest, with the corpus',
    ours: `${Math.round(memory)} MB`,
    target: '300 MB',
    met: memory <= 300,
  };

  const [tool, ceiling]: [number[], number[]] = [[], []];
  for (let round = 0; round < 3; round++) {
    tool.push(
      await peers.throughput(`${hub.url}/admin/netaclaw/agent/tool`, { token: hub.admin.token, body: read(0) }),
    );
    ceiling.push(await peers.throughput(`${hub.url}/health`));
  }
  const share = median(tool) / median(ceiling);
  const [ours, peer] = [tool, ceiling].map((rates) => `${Math.round(median(rates))}/s`);
  const work = '`read_skill` of 6 kB through `/agent/tool` (peer: our empty route)';
  yield { work, ours: ours ?? '', peer, result: `${Math.round(share * 100)}%`, target: '50%', met: share >= 0.5 };
}

async function restart(hub: Hub): Promise<number> {
  await hub.stop();
  const took = await milliseconds(() => hub.start());
  // Or its index would open during the next thing that is timed.
  await indexed(hub);
  return took;
}
