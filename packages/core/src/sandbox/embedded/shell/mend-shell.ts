import { posix } from 'node:path';
import { codeOf } from '../mount-table';
import { setTrap, withExitTrap } from './exit-trap';
import { around, type Interpreter } from './interpreter';
import { failed } from './results';
import type { ShellFs } from './shell-fs';

const WHY_MISSING =
  'This is an embedded shell, which has only the commands in /usr/bin and cannot install others. An admin can change that by installing bubblewrap on the server.';

/** What ordinary scripts need and just-bash lacks. Call it once in a thread. */
export function mendShell(currentFiles: () => ShellFs): void {
  // LANG is C.UTF-8, whose order `comm` and `join` expect. The library's `sort` and `jq` would use a dictionary's.
  String.prototype.localeCompare = function (this: string, other: string) {
    return Number(this > other) - Number(this < other);
  };

  // The library would read any script as bash, and with its caller's private variables and options.
  around('executeUserScript', async (shell, _, path, args, stdin = '') => {
    const text = await shell.ctx.fs.readFile(path);
    if (text.slice(0, 80).includes('\0')) return failed(`bash: ${path}: cannot run a binary. ${WHY_MISSING}`, 126);
    const [program = 'bash', ...options] = interpreterOf(text);
    return shell.runCommand(program, [...options, path, ...args], [], stdin, true);
  });

  around('runCommand', async (shell, proceed, name, args, _, stdin) => {
    const { state } = shell.ctx;
    if (name === 'trap') return setTrap(shell, args);
    if (name === 'source' || name === '.') {
      state.sourceStack?.unshift(args[0] ?? '');
      return proceed().finally(() => state.sourceStack?.shift());
    }
    if (args.some((word) => word.endsWith('/dev/stdin')))
      currentFiles().input = Buffer.from(stdin || (state.groupStdin ?? ''), 'latin1');
    const result = await proceed();
    const isMissing = result.exitCode === 127 && result.stderr === `bash: ${name}: command not found\n`;
    return isMissing ? { ...result, stderr: `${result.stderr.trimEnd()}. ${WHY_MISSING}\n` } : result;
  });

  // A file that cannot be written fails one command, where the library would end the script.
  around('executeCommand', (_, proceed) =>
    proceed().catch((error: Error) => (codeOf(error) ? failed(`bash: ${error.message}`) : Promise.reject(error))),
  );

  // Each run of `bash` has an interpreter of its own, whose first script is the outermost.
  const started = new WeakSet<Interpreter>();
  around('executeScript', (shell, proceed) => {
    if (started.has(shell)) return withExitTrap(shell, proceed);
    started.add(shell);
    const { state } = shell.ctx;
    state.sourceStack = [(state.currentSource = state.env.get('0') ?? 'bash')];
    // All that it starts with is its environment, which the library would not pass on.
    state.exportedVars = new Set(
      [...state.env.keys()].filter((name) => /^(?!IFS$|OPTIND$|\w+OPTS$)[a-z_]/i.test(name)),
    );
    // Nor would timeout, xargs and find.
    const { execFn } = shell.ctx;
    shell.ctx.execFn = (script, options, ...rest) =>
      execFn(script, { env: shell.buildExportedEnv(), replaceEnv: !options?.env, ...options }, ...rest);
    shell.ctx.withExitTrap = (run) => withExitTrap(shell, run);
    return withExitTrap(shell, proceed);
  });
}

/** The program of a `#!` line and its options. */
function interpreterOf(script: string): string[] {
  const words = /^#!(.*)/.exec(script)?.[1]?.match(/\S+/g) ?? [];
  const [program, ...options] = words[0]?.endsWith('/env') ? words.slice(words[1] === '-S' ? 2 : 1) : words;
  return program ? [posix.basename(program).replace(/^(python3)\.\d+$/, '$1'), ...options] : [];
}
