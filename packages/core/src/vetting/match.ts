import type { TextFile } from './read-file';

/** Context is cut to this many bytes, so that judging a match costs the same in a file of one huge line. */
const CONTEXT = 400;

export interface Match {
  file: TextFile;
  /** Whether a script of the skill, or a command in this file if it is a script, sends data out. */
  skillSends: () => boolean;
  offset: number;
  text: string;
  /** The rest of its line, on each side. */
  before: string;
  after: string;
  line: string;
  /** The text on each side, across lines. */
  above: string;
  below: string;
  around: string;
}

export function matchAt(file: TextFile, offset: number, length: number, skillSends: () => boolean): Match {
  const whole = file.text.slice(offset, offset + length).replace(/ {9} */g, ' ');
  const text = whole.length > 2 * CONTEXT ? `${whole.slice(0, CONTEXT)} ${whole.slice(-CONTEXT)}` : whole;
  const above = file.text.slice(Math.max(0, offset - CONTEXT), offset);
  const below = file.text.slice(offset + length, offset + length + CONTEXT);
  const before = above.slice(above.lastIndexOf('\n') + 1);
  const after = below.split('\n', 1)[0] ?? '';
  const [line, around] = [before + text + after, above + text + below];
  return { file, skillSends, offset, text, before, after, line, above, below, around };
}
