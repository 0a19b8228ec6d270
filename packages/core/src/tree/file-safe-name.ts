import { sha256 } from './fingerprint';

/** What Windows reserves or trims, and what archives take for litter. */
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)|^__MACOSX$|\.$/i;

/** A skill's name as a file's. One that is not fit as it stands is scrubbed, and its digest keeps it apart from others. */
export function fileSafeName(name: string): string {
  const scrubbed = name.replace(/[^\p{L}\p{N}_.-]|^\./gu, '_').replace(RESERVED, '$&_');
  if (scrubbed === name && Buffer.byteLength(name) <= 240) return name;
  return `${[...scrubbed].slice(0, 50).join('')}~${sha256(name).slice(0, 12)}`;
}
