import { isKnownKey } from './known-keys';

export interface KeyLine {
  key: string;
  value: string;
  /** False when the separator is a slip: `name:x`, `name：x` or `name = x`. */
  exact: boolean;
}

const QUOTED_KEY = /^["'“‘]([^"'”’]{1,128})["'”’][ \t]{0,8}[:：]/;
const WORD_KEY = /^([A-Za-z_][\w.-]{0,127})[ \t]{0,8}(:(?!\/\/)|：|=)/;
const PHRASE_KEY = /^((?:<<|[\p{L}\p{N}_$])[^:：]{0,39}):(?=[ \t]|$)/u;

/** Reads an unindented line as `key: value`, the way a person would. */
export function readKeyLine(text: string): KeyLine | undefined {
  const match = QUOTED_KEY.exec(text) ?? WORD_KEY.exec(text) ?? PHRASE_KEY.exec(text);
  if (!match) return undefined;
  const [head, key = '', separator] = match;
  if (separator === '=' && !isKnownKey(key)) return undefined;
  const rest = text.slice(head.length);
  const exact = head.endsWith(':') && !/^[“‘]/.test(head) && /^(?:[ \t]|$)/.test(rest);
  return { key: key.trim(), value: rest.trim(), exact };
}
