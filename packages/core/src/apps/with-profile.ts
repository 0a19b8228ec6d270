import { HubError } from '@skillhub/contract';
import type { Skill } from '../library/skill';
import { readProfile } from '../skill/read-profile';

/** The skill as it would be with these bytes for its profile. They must be readable. */
export function withProfile(skill: Skill, bytes: Buffer): Skill {
  const { profile, diagnostics } = readProfile(bytes);
  if (!profile?.readable) throw new HubError('TOO_LARGE', `After this change, ${diagnostics[0]?.message}`);
  return { ...skill, manifest: { ...skill.manifest, profile } };
}
