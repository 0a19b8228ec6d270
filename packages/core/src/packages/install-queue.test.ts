import { once } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { InstallQueue, type InstallControl } from './install-queue';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const open = () => {
  const queue = new InstallQueue({
    atOnce: 1,
    deadlineMs: 5000,
    mask: (line) => line.replace('hush', '…'),
    explain: () => 'Not foreseen.',
    announce() {},
  });
  const start = (id: number, work: (control: InstallControl) => Promise<void>) => queue.start(id, work, async () => {});
  return { queue, start };
};
const hangs = ({ signal }: InstallControl) => once(signal, 'abort').then(() => signal.throwIfAborted());

it('counts the deadline from when an install gets its turn, and passes by one that was cancelled while it waited', async () => {
  const { queue, start } = open();
  const runs = [1, 2, 3].map((id) => start(id, hangs).run);
  const states = () => runs.map(({ state }) => state);
  expect(await queue.cancel(2)).toBe(true);
  await vi.advanceTimersByTimeAsync(4999);
  expect(states()).toEqual(['running', 'cancelled', 'queued']);
  await vi.advanceTimersByTimeAsync(4999);
  expect(states()).toEqual(['failed', 'cancelled', 'running']);
  expect(runs[0]?.logs).toEqual(['The install was stopped after 5 seconds, which is the limit.']);
  await queue.stop();
  expect(states()).toEqual(['failed', 'cancelled', 'cancelled']);
});

it("keeps the end of a long log, masks a line before it cuts it, and does not show a fault's own words", async () => {
  const { run, ended } = open().start(1, async ({ log }) => {
    for (let line = 0; line < 5000; line++) log(`line ${line}`);
    log(`${'x'.repeat(998)}hush and more`);
    throw new Error('/private/path');
  });
  await ended;
  expect(run.logs).toHaveLength(1000);
  expect([run.logs[0], ...run.logs.slice(-3)]).toEqual([
    '(Earlier lines are left out.)',
    'line 4999',
    `${'x'.repeat(998)}… …`,
    'Not foreseen.',
  ]);
});
