import { latin1FromBytes, parse, stdoutAsBytes, stdoutKind, type ExecResult } from 'just-bash';
import type { Interpreter } from './interpreter';
import { printed } from './results';

/** For the shell and each of its subshells that is running, by BASHPID. */
const actions = new WeakMap<Interpreter, Map<number, string>>();

/** The `trap` command. No signal ever comes, so only EXIT has an effect. */
export function setTrap(shell: Interpreter, args: string[]): ExecResult {
  const words = args[0] === '--' ? args.slice(1) : args;
  const [action = '-', ...events] = words.length === 1 ? ['-', ...words] : words;
  if (events.some((event) => /^(?:EXIT|0)$/i.test(event)))
    actions.get(shell)?.set(shell.ctx.state.bashPid, action === '-' ? '' : action);
  return printed('');
}

/** Runs a script, and then the trap if that was all of a shell or subshell. */
export async function withExitTrap(shell: Interpreter, run: () => Promise<ExecResult>): Promise<ExecResult> {
  const running = actions.get(shell) ?? new Map<number, string>();
  const { bashPid } = shell.ctx.state;
  if (running.has(bashPid)) return run();
  actions.set(shell, running.set(bashPid, ''));
  try {
    const result = await run().catch(resultOfExit);
    return await runTrap(shell, running.get(bashPid), result);
  } finally {
    running.delete(bashPid);
  }
}

async function runTrap(shell: Interpreter, action: string | undefined, result: ExecResult): Promise<ExecResult> {
  if (!action) return result;
  const { exitCode } = result;
  shell.ctx.state.lastExitCode = exitCode;
  shell.ctx.state.env.set('?', String(exitCode));
  const last = await shell.executeScript(parse(action)).then((ran) => ({ ...ran, exitCode }), resultOfExit);
  const ending = { stderr: result.stderr + last.stderr, exitCode: last.exitCode };
  if (stdoutKind(result) === 'text' && stdoutKind(last) === 'text')
    return { stdout: result.stdout + last.stdout, ...ending };
  const stdout = [result, last].map((part) => latin1FromBytes(stdoutAsBytes(part))).join('');
  return { stdout, stdoutKind: 'bytes', ...ending };
}

/** The library leaves a script at `exit` by throwing. */
function resultOfExit(error: unknown): ExecResult {
  if ((error as Error).name !== 'ExitError') throw error;
  const { stdout, stderr, exitCode } = error as ExecResult;
  return { stdout, stderr, exitCode };
}
