import type { Corpus } from './corpus-folder';
import { median, milliseconds, ratioRow, type Row } from './measure';
import type { Peers } from './peers';

const INSTALLS = [
  { repository: 'github/awesome-copilot', skill: '*' },
  { repository: 'github/awesome-copilot', skill: 'git-commit' },
  { repository: 'obra/superpowers', skill: '*' },
];

/** Each of our runs is the first install of a newly started hub with default settings, so nothing is cached. */
export async function* benchInstalls(corpus: Corpus, peers: Peers, rounds: number): AsyncGenerator<Row> {
  for (const { repository, skill } of INSTALLS) {
    const url = corpus.host.url(repository);
    const [ours, theirs]: [number[], number[]] = [[], []];
    let counts = '';
    for (let round = 0; round < rounds; round++) {
      const hub = await corpus.newHub({ SKILLHUB_SKILLS_DIR: '' });
      const skills = skill === '*' ? '*' : [skill];
      ours.push(await milliseconds(() => hub.admin.call('skillInstall', { url, skills, onConflict: 'rename' })));
      const installed = (await hub.admin.call('skillList', { source: 'git' })).length;
      await hub.stop();
      const peer = await peers.skillsAdd(url, skill);
      theirs.push(peer.time);
      counts = `installed: ${installed}, by the peer ${peer.count}`;
    }
    yield ratioRow(`Install from ${repository} (${counts})`, median(ours), median(theirs), 3);
  }
}
