import { HubError } from '@skillhub/contract';

/** Text, or bytes whose encoding the archive does not give. */
export type RawName = string | Buffer;

/** One file of an upload as its container lists it. Folders are implied by the names. */
export type RawEntry = { name: RawName } & (
  | { kind: 'file'; id: string; isScript: boolean; mode: number | undefined }
  | { kind: 'link'; target: RawName }
  | { kind: 'hardlink'; target: RawName }
  | { kind: 'special' }
);

export interface Listing {
  entries: RawEntry[];
  /** One of our own exports, whose files are exactly a skill's and are not tidied. */
  exact?: boolean;
}

export const badArchive = (message: string, hint = 'Pack it again, and upload that.') =>
  new HubError('BAD_UPLOAD', message, { hint });

/** A failure of our own disk has a `syscall`. Any other that a reader meets is the archive's. */
export function asDamage(kind: string, error: unknown): unknown {
  if (error instanceof HubError || !(error instanceof Error) || 'syscall' in error) return error;
  return badArchive(`The ${kind} is damaged or cut short: ${error.message.slice(0, 200).replace(/\.$/, '')}.`);
}
