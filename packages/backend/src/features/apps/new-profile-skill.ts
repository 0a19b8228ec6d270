import { ENTRY_FILE, prepareRevision, PROFILE_FILE, profileSkillName, type Prepared, type Skill } from '@skillhub/core';
import { AUTHORED } from '../skill/authoring';

/** The skill that an app's first save creates. Its name must be the app's, whether or not other tools would take that. */
export function prepareProfileSkill(app: string, profile: Buffer): Promise<Prepared> {
  const name = profileSkillName(app);
  const entry = [
    '---',
    `name: ${JSON.stringify(name)}`,
    `description: ${JSON.stringify(`The injection profile of the app ${app}: which of its agents gets which knowledge.`)}`,
    'disable-model-invocation: true',
    '---',
    '',
    `The Apps page edits \`${PROFILE_FILE}\`.`,
    '',
  ].join('\n');
  return prepareRevision(name, [
    { path: ENTRY_FILE, executable: false, bytes: Buffer.from(entry) },
    { path: PROFILE_FILE, executable: false, bytes: profile },
  ]);
}

/** That skill before it is saved, under an id that no stored skill has. */
export const unsavedSkill = (name: string, { revision: { manifest, fingerprint } }: Prepared): Skill => ({
  id: 0,
  name,
  label: null,
  status: 1,
  origin: AUTHORED,
  revision: 0,
  fingerprint,
  manifest,
  diagnostics: [],
  held: 0,
  ownerAgentId: null,
  upstreamRevision: 0,
  upstreamFingerprint: fingerprint,
  notices: [],
  trashed: null,
  installedAt: 0,
  updateTime: 0,
});
