import { indexed, type Corpus } from './corpus-folder';
import { median, milliseconds, ms, percentile, type Row } from './measure';

const COMMANDS = 200;
const TARGET_MS = 30;

/** What a command that does nothing costs through the API, which is all that the sandbox adds and more. */
export async function* benchSandbox(corpus: Corpus, rounds: number): AsyncGenerator<Row> {
  const url = corpus.wholeUrl();
  for (const kind of ['bubblewrap', 'embedded']) {
    const hub = await corpus.newHub({ SKILLHUB_SANDBOX: kind });
    const { id } = await hub.admin.call('agentAdd', { name: 'runner', skills: '*', tools: ['bash'] });
    const run = async (command = 'true') => {
      const { text, isError } = await hub.admin.call('agentTool', { id, name: 'bash', args: { command } });
      if (isError) throw new Error(text);
      return text;
    };
    const row = async (work: string, count: number, before?: (round: number) => Promise<unknown>): Promise<Row> => {
      const times: number[] = [];
      for (let round = 0; round < count; round++) {
        await before?.(round);
        times.push(await milliseconds(run));
      }
      const result = `p95 ${ms(percentile(times, 0.95))}`;
      return {
        work: `${kind}: ${work}`,
        ours: ms(median(times)),
        result,
        target: ms(TARGET_MS),
        met: median(times) < TARGET_MS,
      };
    };

    await run();
    yield await row('a command, no skills', COMMANDS);
    const { results = [] } = await hub.admin.call('skillInstall', { url, skills: '*', onConflict: 'rename' });
    const copying = await milliseconds(run);
    await indexed(hub);
    const held = parseInt(await run('ls /skills | wc -l'));
    yield await row(`a command, ${held} skills (first copied in ${ms(copying)})`, COMMANDS);
    const name = results[0]?.name;
    yield await row('the command right after a skill is switched', 4 * rounds, (round) =>
      hub.admin.call('skillSetStatus', { name, status: round % 2 ? 1 : 0 }),
    );
    await hub.admin.call('agentUpdate', { id, network: ['example.com'] });
    yield await row('a command with a network grant', COMMANDS);
    await hub.stop();
  }
}
