import { HubError, LockFile, type LockEntry } from '@skillhub/contract';
import { decodeText, nameKey, type Catalogue } from '@skillhub/core';
import { validate } from '../../platform/validator';

/** Throws a `VALIDATION` error that says what is wrong with it. */
export function parseLock(bytes: Buffer): LockFile {
  const text = decodeText(bytes) ?? '';
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const cause = /^<{7} /m.test(text) ? 'it has an unresolved merge conflict' : (error as Error).message;
    throw new HubError('VALIDATION', `It is not JSON: ${cause}.`);
  }
  return validate(LockFile, value);
}

/** The entries of skills that this library has never had, under that name or an earlier one. */
export function unknownEntries(entries: Iterable<[string, LockEntry]>, { byId }: Catalogue): Map<string, LockEntry> {
  const all = [...entries];
  if (all.length === 0) return new Map();
  const names = new Set(Array.from(byId.values(), ({ name }) => nameKey(name)));
  const births = new Set(Array.from(byId.values(), ({ installedAt, origin }) => `${installedAt} ${origin.path}`));
  return new Map(
    all.filter(([name, { installedAt, path }]) => !names.has(nameKey(name)) && !births.has(`${installedAt} ${path}`)),
  );
}
