import type { Sandbox } from '../sandbox';
import { ShellProcess } from './shell-process';

const IDLE_MS = 120_000;
const MAX_IDLE = 2;

/** just-bash, for hosts where bubblewrap cannot run. Only child processes load it, and each runs one command at a time. */
export async function openEmbedded(): Promise<Sandbox> {
  const idle = new Map<ShellProcess, NodeJS.Timeout>();
  let closed = false;

  const wake = (shell: ShellProcess) => {
    clearTimeout(idle.get(shell));
    idle.delete(shell);
    return shell.hold('ref');
  };
  const rest = (shell: ShellProcess) => {
    if (closed || !shell.isReusable || idle.size >= MAX_IDLE) shell.kill();
    else idle.set(shell.hold('unref'), setTimeout(() => wake(shell).kill(), IDLE_MS).unref());
  };

  const first = new ShellProcess();
  const programs = await first.ready;
  rest(first);
  return {
    kind: 'embedded',
    programs,
    lacks: ['programs', 'node', 'packages'],
    start({ command, workspace, tmp, mounts, variables, proxy, fileBytes }, onOutput) {
      const shell = wake([...idle.keys()].findLast(({ isReusable }) => isReusable) ?? new ShellProcess());
      let running = true;
      return {
        exit: shell.run({ command, workspace, tmp, mounts, variables, proxy, fileBytes }, onOutput).finally(() => {
          running = false;
          rest(shell);
        }),
        usage: async () => ({ memoryBytes: running ? await shell.measure() : 0, processes: 1, hiddenBytes: 0 }),
        // By then the process may be running someone else's command.
        kill: () => running && shell.kill(),
      };
    },
    close() {
      closed = true;
      for (const shell of idle.keys()) wake(shell).kill();
    },
  };
}
