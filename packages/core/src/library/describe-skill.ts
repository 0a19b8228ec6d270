import type { Diagnostic, SkillMeta, SkillState } from '@skillhub/contract';
import { explainAccess } from '../access/explain-access';
import { unmetNeed } from '../access/decide-access';
import { nameKey } from '../skill/skill-name';
import { firstError } from '../tree/prepare-revision';
import type { Skill } from './skill';

/** A skill as people see it in a list, with its state and everything that there is to say about it. */
export function describeSkill(skill: Skill): SkillMeta {
  const { manifest, origin } = skill;
  const setup = setupNotes(skill);
  let state: SkillState = setup.length ? 'needs-setup' : 'ready';
  if (skill.held) state = 'held';
  if (firstError(skill.diagnostics)) state = 'invalid';
  return {
    id: skill.id,
    name: skill.name,
    label: skill.label ?? skill.name,
    description: manifest.description,
    skillType: manifest.skillType,
    tags: manifest.tags,
    emoji: manifest.emoji,
    status: skill.status,
    state,
    version: manifest.version,
    source: origin.source,
    sourceUrl: origin.url,
    path: origin.path,
    fingerprint: skill.fingerprint,
    revision: skill.revision,
    installedAt: new Date(skill.installedAt).toISOString(),
    metadata: manifest.metadata,
    diagnostics: [...skill.diagnostics, ...skill.notices, ...setup, ...aliasNote(skill)],
  };
}

function setupNotes({ manifest }: Skill): Diagnostic[] {
  const note = (message: string): Diagnostic => ({ code: 'NEEDS_SETUP', severity: 'warning', message });
  const need = unmetNeed(manifest.conditions);
  const packages = manifest.install.map((installer) => installer.package).join(', ');
  return [
    ...(need
      ? [{ ...note(explainAccess(need)), fix: 'If the skill is of use without that, edit the condition out.' }]
      : []),
    ...(packages ? [note(`It asks for packages that are not installed: ${packages}.`)] : []),
  ];
}

function aliasNote({ name, manifest }: Skill): Diagnostic[] {
  if (name === manifest.name || nameKey(name) === nameKey(manifest.name)) return [];
  const message = `It calls itself "${manifest.name}", but goes by "${name}" here so that each name is one skill's.`;
  return [{ code: 'NAME_SUFFIXED', severity: 'info', message }];
}
