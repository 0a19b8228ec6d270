import { isUtf8 } from 'node:buffer';
import { TextDecoder } from 'node:util';
import { getFileNameLowLevel } from 'yauzl';
import { HubError } from '@skillhub/contract';
import type { RawName } from './listing';

export interface NameDecoder {
  decode(name: RawName): string;
  /** The encoding, if it had to be guessed. */
  guessed?: string;
}

/** Finder writes UTF-8 without saying so, and Windows writes its own code page. One archive has one encoding. */
export function nameDecoder(names: readonly RawName[], chosen?: string): NameDecoder {
  const undeclared = names.filter((name) => typeof name !== 'string');
  const legacy = undeclared.filter((name) => !isUtf8(name));
  const guessed = chosen || legacy.length === 0 ? undefined : looksLikeGbk(legacy) ? 'GBK' : 'CP437';
  const decodeBytes = decoderFor(chosen || (guessed ?? 'utf-8'));
  return { decode: (name) => (typeof name === 'string' ? name : decodeBytes(name)), guessed };
}

function decoderFor(label: string): (bytes: Buffer) => string {
  if (/^(?:cp|ibm)?437$/i.test(label)) return (bytes) => getFileNameLowLevel(0, bytes, [], true);
  try {
    const decoder = new TextDecoder(label);
    return (bytes) => decoder.decode(bytes);
  } catch {
    throw new HubError('VALIDATION', `"${label}" is not a known encoding.`, {
      hint: 'Use one such as gbk, big5, shift_jis, euc-kr, cp866 or cp437.',
    });
  }
}

/**
 * An accented letter and the plain one after it also make a valid GBK pair, but a rare character. Everyday Chinese has
 * both bytes above 0xA0.
 */
function looksLikeGbk(names: Buffer[]): boolean {
  const decode = decoderFor('gbk');
  if (names.some((name) => decode(name).includes('\uFFFD'))) return false;
  const pairs = names.flatMap((name) => name.toString('latin1').match(/[\x81-\xfe]./gs) ?? []);
  return pairs.filter((pair) => /^[\xa1-\xfe]{2}$/.test(pair)).length * 2 >= Math.max(pairs.length, 1);
}
