import { LIMITS } from '@skillhub/contract';
import { isLongerThan } from './text';

/** Two names are the same name when their keys are equal. */
export function nameKey(name: string): string {
  // Sigma is the one letter whose lower case depends on its place in a word.
  return name.normalize('NFC').toLowerCase().replaceAll('ς', 'σ').normalize('NFC');
}

/** Why a name cannot be used at all, as a sentence. */
export function nameProblem(name: string): string | undefined {
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) return 'The name is empty.';
  if (isLongerThan(name, LIMITS.nameChars)) return `The name is longer than ${LIMITS.nameChars} characters.`;
  if (/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u.test(name)) return 'The name holds a line break or a control character.';
  if (/\p{Cs}/u.test(name)) return 'The name is not valid Unicode.';
  if (/^\s*[/\\]/.test(name)) return 'The name starts with a slash.';
  if (name.split(/[/\\]/).some((part) => /^\.\.?$/.test(part.trim()))) {
    return 'The name is, or has a part that is, "." or "..".';
  }
  return undefined;
}
