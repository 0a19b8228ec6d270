import { posix } from 'node:path';
import { parse, stdoutAsBytes, latin1FromBytes, type ExecResult } from 'just-bash';
import { around, type Interpreter } from './interpreter';
import type { ShellFs } from './shell-fs';

const WHY_MISSING =
  'This is an embedded shell. It has only the commands in /usr/bin, and cannot install or run other programs. An admin can change that by installing bubblewrap on the server.';

const DONE: ExecResult = { stdout: '', stderr: '', exitCode: 0 };

/** What ordinary scripts need and just-bash lacks. Call it once in a thread. */
export function mendShell(currentFiles: () => ShellFs): void {
  // The library would read any script as bash, and with its caller's private variables and options.
  around('executeUserScript', async (shell, _, path, args, stdin = '') => {
    const text = await shell.ctx.fs.readFile(path);
    if (text.slice(0, 80).includes('\0')) return { ...DONE, stderr: `bash: ${path}: cannot run a binary. ${WHY_MISSING}\n`, exitCode: 126 };
    const [program = 'bash', ...options] = interpreterOf(text);
    return shell.runCommand(program, [...options, path, ...args], [], stdin, true);
  });

  around('runCommand', async (shell, proceed, name, args, _, stdin) => {
    if (name === 'trap') return setTrap(shell, args);
    if (args.some((word) => word.endsWith('/dev/stdin')))
      currentFiles().input = Buffer.from(stdin || (shell.ctx.state.groupStdin ?? ''), 'latin1');
    const result = await proceed();
    const isMissing = result.exitCode === 127 && result.stderr === `bash: ${name}: command not found\n`;
    return isMissing ? { ...result, stderr: `${result.stderr.trimEnd()}. ${WHY_MISSING}\n` } : result;
  });

  // Each run of `bash` has an interpreter of its own, whose first script is the outermost.
  const started = new WeakSet<Interpreter>();
  around('executeScript', async (shell, proceed) => {
    if (started.has(shell)) return proceed();
    started.add(shell);
    const result = await proceed().catch(resultOfExit);
    const action = exitTraps.get(shell);
    if (!action) return result;
    shell.ctx.state.lastExitCode = result.exitCode;
    shell.ctx.state.env.set('?', String(result.exitCode));
    let { exitCode } = result;
    const last = await shell.executeScript(parse(action)).catch((error: unknown) => {
      ({ exitCode } = resultOfExit(error));
      return resultOfExit(error);
    });
    const stdout = [result, last].map((part) => latin1FromBytes(stdoutAsBytes(part))).join('');
    return { stdout, stdoutKind: 'bytes', stderr: result.stderr + last.stderr, exitCode, env: result.env };
  });
}

/** The program of a `#!` line and its options. */
function interpreterOf(script: string): string[] {
  const words = /^#!(.*)/.exec(script)?.[1]?.match(/\S+/g) ?? [];
  const [program, ...options] = words[0]?.endsWith('/env') ? words.slice(words[1] === '-S' ? 2 : 1) : words;
  return program ? [posix.basename(program).replace(/^(python3)\.\d+$/, '$1'), ...options] : [];
}

const exitTraps = new WeakMap<Interpreter, string>();

/** No signal ever comes, so only EXIT has an effect. */
function setTrap(shell: Interpreter, args: string[]): ExecResult {
  const [action = '-', ...events] = args[0] === '--' ? args.slice(1) : args;
  if (events.some((event) => /^(?:EXIT|0)$/i.test(event))) exitTraps.set(shell, action === '-' ? '' : action);
  return DONE;
}

/** The library leaves a script at `exit` by throwing. */
function resultOfExit(error: unknown): ExecResult {
  if ((error as Error).name !== 'ExitError') throw error;
  const { stdout, stderr, exitCode } = error as ExecResult;
  return { stdout, stderr, exitCode };
}
