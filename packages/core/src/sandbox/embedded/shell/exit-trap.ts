import { latin1FromBytes, parse, stdoutAsBytes, type ExecResult } from 'just-bash';
import type { Interpreter } from './interpreter';
import { printed } from './results';

const actions = new WeakMap<Interpreter, string>();

/** The `trap` command. No signal ever comes, so only EXIT has an effect. */
export function setTrap(shell: Interpreter, args: string[]): ExecResult {
  const [action = '-', ...events] = args[0] === '--' ? args.slice(1) : args;
  if (events.some((event) => /^(?:EXIT|0)$/i.test(event))) actions.set(shell, action === '-' ? '' : action);
  return printed('');
}

export async function withExitTrap(shell: Interpreter, script: Promise<ExecResult>): Promise<ExecResult> {
  const result = await script.catch(resultOfExit);
  const action = actions.get(shell);
  if (!action) return result;
  const { exitCode } = result;
  shell.ctx.state.lastExitCode = exitCode;
  shell.ctx.state.env.set('?', String(exitCode));
  const last = await shell.executeScript(parse(action)).then((ran) => ({ ...ran, exitCode }), resultOfExit);
  const stdout = [result, last].map((part) => latin1FromBytes(stdoutAsBytes(part))).join('');
  return { stdout, stdoutKind: 'bytes', stderr: result.stderr + last.stderr, exitCode: last.exitCode };
}

/** The library leaves a script at `exit` by throwing. */
function resultOfExit(error: unknown): ExecResult {
  if ((error as Error).name !== 'ExitError') throw error;
  const { stdout, stderr, exitCode } = error as ExecResult;
  return { stdout, stderr, exitCode };
}
