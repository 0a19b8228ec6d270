import type { LockEntry, RestoreResult } from '@skillhub/contract';
import type { Skill } from '@skillhub/core';

export type Verdict = Omit<RestoreResult, 'name'>;

/** What the source must give. An edited skill's own fingerprint is of bytes that no source has. */
export const sourceFingerprint = (entry: LockEntry): string => entry.upstreamFingerprint ?? entry.fingerprint;

/** How the library's skill of that name stands to the entry. */
export function judgeSkill(entry: LockEntry, skill: Skill, alike: 'restored' | 'unchanged'): Verdict {
  if (![entry.fingerprint, sourceFingerprint(entry)].includes(skill.fingerprint))
    return {
      outcome: 'conflict',
      reason:
        'The library has a skill of this name with other contents, which was left alone. Uninstall it to restore this one.',
    };
  if (skill.held) return { outcome: 'held', reason: 'It has serious findings, and waits in the inbox for an admin.' };
  if (skill.fingerprint === entry.fingerprint) return { outcome: alike };
  return {
    outcome: 'without-edits',
    reason: 'It is as its source has it. It had been edited, and a lock file holds no edits.',
  };
}

/** Gives nothing for an entry that git or a site can give back. */
export function judgeSource({ source, url }: LockEntry): Verdict | undefined {
  if (source === 'local')
    return { outcome: 'watched', reason: 'It comes from a watched folder, which the server reads by itself.' };
  if (source !== 'upload' && source !== 'authored')
    return url ? undefined : { outcome: 'failed', reason: 'The lock file gives no URL for it.' };
  const how = source === 'upload' ? 'uploaded' : 'written in the hub';
  return {
    outcome: 'not-restorable',
    reason: `It was ${how}, so there is no source to fetch. Upload an export of it.`,
  };
}
