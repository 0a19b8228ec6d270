export const raw = String.raw;

/**
 * Files are matched as one character to a byte, which spares decoding them. So a pattern's Chinese is turned into its
 * bytes too, and cannot stand in a character class or take a quantifier without a group.
 */
const asBytes = (source: string): string => Buffer.from(source).toString('latin1');
export const fromBytes = (text: string): string => Buffer.from(text, 'latin1').toString();

const compiled = new Map<string, RegExp>();

/** Built at first use, since most patterns are never needed. Case is ignored. */
function compile(source: string): RegExp {
  let pattern = compiled.get(source);
  if (!pattern) {
    compiled.set(source, (pattern = new RegExp(asBytes(source), 'gim')));
    // V8 compiles a pattern twice, to bytecode and then to machine code, unless its first subject is long.
    pattern.test('\0'.repeat(1000));
  }
  return pattern;
}

export function search(source: string, text: string, from = 0): RegExpExecArray | null {
  const pattern = compile(source);
  pattern.lastIndex = from;
  return pattern.exec(text);
}

export const has = (source: string, text: string): boolean => search(source, text) !== null;

export const either = (...sources: string[]): string => `(?:${sources.join('|')})`;

/** `head`, then `tail` in the same command. The gap stops at the next `head`, so it can be any length in linear time. */
export const followedBy = (head: string, tail: string): string => raw`(?:${head})(?:(?!${head}).)*?(?:${tail})`;

/** Like `followedBy`, across lines, within a distance. */
export const near = (head: string, distance: number, tail: string): string =>
  raw`(?:${head})(?:(?!${head})[^]){0,${distance}}?(?:${tail})`;

/** Up to `count` words of one sentence, which may wrap or carry Markdown emphasis. */
export const words = (count: number): string => raw`[\s*_,]{1,9}(?:[\w'’/-]{1,24}[\s*_,]{1,9}){0,${count}}?`;

/** Up to `count` Chinese characters of one clause. */
export const characters = (count: number): string => raw`(?:(?!。|，|；)[^\n|]){0,${count * 3}}?`;
