import { isUtf8 } from 'node:buffer';
import { stdoutKind, type ExecResult } from 'just-bash';
import { around } from './interpreter';

// just-bash takes the output of a script, a function or a group for text, and so would spoil `draw.sh > chart.png`.
// This knows such output by a piece of it that a command gave as bytes, until the outermost command ends.
let piece = '';
let depth = 0;

/** Its characters stand for bytes. */
export const isBinary = (text: string): boolean =>
  piece !== '' && text.includes(piece) && !/[\u0100-\uffff]/.test(text);

/** Call it once in a thread. */
export function keepBinaryOutput(): void {
  around('runCommand', (_, proceed) => proceed().then(mark));
  around('executeCommand', (_, proceed) => {
    depth++;
    return proceed()
      .then(mark)
      .finally(() => --depth === 0 && (piece = ''));
  });
}

function mark(result: ExecResult): ExecResult {
  if (stdoutKind(result) !== 'bytes')
    return isBinary(result.stdout) ? { ...result, stdoutKind: 'bytes', internalOutputAccounting: undefined } : result;
  if (!isUtf8(Buffer.from(result.stdout, 'latin1'))) piece = result.stdout;
  return result;
}
