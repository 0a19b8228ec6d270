import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder, writeFiles } from '@skillhub/testkit';
import { ModelProcess } from './model-process';

/** A model whose vector is its count of requests. */
const SCRIPT = `let count = 0;
process.on('message', ({ text }) => {
  if (text === 'crash') process.kill(process.pid, 'SIGKILL');
  else if (text === 'variables') process.send({ fault: JSON.stringify(process.env) });
  else if (text !== 'hang') process.send({ vector: Float32Array.of(++count) });
});`;

function start() {
  const [folder, onEnd] = [scratchFolder(), vi.fn()];
  writeFiles(folder, { 'model.cjs': SCRIPT });
  const model = new ModelProcess(onEnd, join(folder, 'model.cjs'));
  onTestFinished(() => model.end(new Error('The test is over.')));
  const ask = async (text, role = 'passage', signal) => (await model.ask({ text, role }, signal))[0];
  return { ask, onEnd };
}

it('lets a query go ahead of waiting passages, and skips what nobody waits for', async () => {
  const [{ ask }, stop] = [start(), new AbortController()];
  const turns = [ask('a'), ask('b', 'passage', stop.signal).catch(() => 'skipped'), ask('c'), ask('d', 'query')];
  stop.abort();
  expect(await Promise.all(turns)).toEqual([1, 'skipped', 3, 2]);
});

it('fails all that waits when the model crashes, and says so once', async () => {
  const { ask, onEnd } = start();
  const faults = await Promise.all([ask('crash'), ask('a')].map((asked) => asked.catch(({ message }) => message)));
  expect(faults).toEqual(Array(2).fill("The model's process ended (SIGKILL)."));
  await expect(ask('b')).rejects.toThrow('ended');
  expect(onEnd).toHaveBeenCalledOnce();
});

it('ends a model that stops answering', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const asked = start().ask('hang');
  vi.runOnlyPendingTimers();
  await expect(asked).rejects.toThrow('stopped answering');
});

it("turns the runtime's telemetry off, and passes on none of the server's variables", async () => {
  const variables = await start()
    .ask('variables')
    .catch(({ message }) => JSON.parse(message));
  expect(variables).toMatchObject({ ORT_DISABLE_TELEMETRY: '1' });
  expect(variables).not.toHaveProperty('PATH');
});
