import { skillMd } from '@skillhub/testkit';
import { indexed, type Corpus } from './corpus-folder';
import { median, milliseconds, ms, type Row } from './measure';

/** Ten times the skills may take this many times as long, which leaves room for noise and none for a square. */
const GROWTH = 20;

/** A chain of skills that is injected whole, resolved afresh after a change to the library. */
export async function* benchDependencies(corpus: Corpus, rounds: number): AsyncGenerator<Row> {
  const [short, long] = [await timeChain(corpus, 1000, rounds), await timeChain(corpus, 10_000, rounds)];
  yield {
    work: 'A switch, then `/agent/context`, with a chain of 10,000 skills injected (peer: ours with 1,000)',
    ours: ms(long),
    peer: ms(short),
    result: `${(long / short).toFixed(1)} times as long`,
    target: `${GROWTH} times`,
    met: long / short <= GROWTH,
  };
}

async function timeChain(corpus: Corpus, length: number, rounds: number): Promise<number> {
  const files = Array.from({ length }, (_, index) => {
    const keys = [index === 0 && 'inject_to: reader', index + 1 < length && `depends_on: link-${index + 1}`];
    return [`link-${index}/SKILL.md`, skillMd(`link-${index}`, { extra: keys.filter(Boolean).join('\n') })];
  });
  const hub = await corpus.newHub();
  const { url } = corpus.host.commit(
    `chain/of-${length}`,
    Object.fromEntries([...files, ['other/SKILL.md', skillMd('other')]]),
  );
  await hub.admin.call('skillInstall', { url, skills: '*' });
  await indexed(hub);
  const { id } = await hub.admin.call('agentAdd', { name: 'reader', app: 'chain' });
  const times: number[] = [];
  for (let round = 0; round < rounds; round++)
    times.push(
      await milliseconds(async () => {
        await hub.admin.call('skillSetStatus', { name: 'other', status: round % 2 ? 1 : 0 });
        const { parts } = await hub.admin.call('agentContext', { id });
        if (parts.filter(({ skill }) => skill).length !== length) throw new Error('The chain was not resolved.');
      }),
    );
  await hub.stop();
  return median(times);
}
