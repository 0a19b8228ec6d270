import { isUtf8 } from 'node:buffer';
import { stdoutKind, type ExecResult } from 'just-bash';
import { LIMITS } from '@skillhub/contract';
import { fileError } from '../mount-table';
import { around, type Interpreter, type Redirections } from './interpreter';

/** These give the output of what they run as their own. */
const PASS_ON = new Set('bash sh source . eval exec command builtin env time timeout python python3'.split(' '));

/**
 * just-bash returns output when a script ends, with errors apart. This prints it as each pipeline ends, so that it is
 * in order and outlasts a kill. Output that a pipe, a redirection or a substitution is waiting for is left alone.
 */
export class LiveOutput {
  private captures = 0;
  /** A script that starts while this is false is a substitution. */
  private isInCommand = true;

  /** The innermost command with a `>`: its level of capture, and what has gathered for its file. */
  private file: { captures: number; bytes: number } | undefined;

  constructor(
    readonly print: (bytes: Uint8Array) => void,
    private readonly fileBytes: number,
  ) {}

  /** What is printed now would go nowhere but to the model. */
  get isDirect(): boolean {
    return this.captures === 0;
  }

  /** Gives the result without what was printed. */
  drain(result: ExecResult): ExecResult {
    if (!this.isDirect || !(result.stdout || result.stderr)) return result;
    this.print(stdoutKind(result) === 'bytes' ? Buffer.from(result.stdout, 'latin1') : bytesOf(result.stdout));
    this.print(bytesOf(result.stderr));
    return { ...result, stdout: '', stderr: '', internalOutputAccounting: undefined };
  }

  /** A loop's `> file` is written only at its end, so an endless one would fill the memory and never meet the disk limit. */
  private async toFile(step: () => Promise<ExecResult>): Promise<ExecResult> {
    const outer = this.file;
    this.file = { captures: this.captures + 1, bytes: 0 };
    return this.during(step, true).finally(() => (this.file = outer));
  }

  private async counted(step: () => Promise<ExecResult>): Promise<ExecResult> {
    const { file } = this;
    if (file?.captures !== this.captures) return step();
    const before = file.bytes;
    const result = await step();
    file.bytes = before + result.stdout.length;
    if (file.bytes > Math.max(this.fileBytes, LIMITS.commandOutputBytes)) throw fileError('EFBIG', '>');
    return result;
  }

  private async during(step: () => Promise<ExecResult>, isCaptured: boolean, isInCommand = false): Promise<ExecResult> {
    const before = this.isInCommand;
    this.isInCommand = isInCommand;
    this.captures += Number(isCaptured);
    try {
      return await step();
    } finally {
      this.captures -= Number(isCaptured);
      this.isInCommand = before;
    }
  }

  /** Call it once in a thread. */
  static follow(current: () => LiveOutput): void {
    around('executeScript', (_, proceed) => current().during(proceed, !current().isInCommand));
    around('executePipeline', async (shell, proceed, { commands }) => {
      const output = current();
      const result = await output.counted(() => output.during(proceed, commands.length > 1 || isDiverted(shell)));
      return isDiverted(shell) ? result : output.drain(result);
    });
    around('executeCommand', (_, proceed, { redirections }) =>
      redirections.some(isToFile) ? current().toFile(proceed) : current().during(proceed, diverts(redirections)),
    );
    around('runCommand', (shell, proceed, name) => {
      const own = shell.ctx.state.functions.get(name);
      return current().during(
        proceed,
        own ? diverts(own.redirections) : !PASS_ON.has(name) && !name.includes('/'),
        true,
      );
    });
  }
}

/** By an earlier `exec >file`. */
const isDiverted = ({ ctx }: Interpreter) => [1, 2].some((number) => ctx.state.fileDescriptors?.has(number));

const isToFile = ({ fd, operator }: Redirections[number]) => (fd ?? 1) === 1 && /^&?>[>|]?$/.test(operator);

const diverts = (redirections: Redirections) =>
  redirections.some(({ fd, operator, target }) => {
    const [part, ...more] = target.type === 'Word' ? target.parts : [];
    const joinsErrors = fd === 2 && operator === '>&' && part?.type === 'Literal' && part.value === '1' && !more.length;
    return operator.includes('>') && !joinsErrors;
  });

/** The library holds text either as characters or as its UTF-8 bytes, and tells them apart in this way. */
function bytesOf(text: string): Buffer {
  const bytes = Buffer.from(text, 'latin1');
  return !/[\u0100-\uffff]/.test(text) && isUtf8(bytes) ? bytes : Buffer.from(text);
}
