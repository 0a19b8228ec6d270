import type { Diagnostic, SkillMeta, SkillState } from '@skillhub/contract';
import { dependencyNotes } from '../dependencies/dependency-notes';
import { setupNotes } from '../readiness/setup-notes';
import { nameKey } from '../skill/skill-name';
import { firstError } from '../tree/prepare-revision';
import type { Catalogue } from './catalogue';
import type { Skill } from './skill';

/** A skill as people see it in a list, with its state and everything that there is to say about it. */
export function describeSkill(skill: Skill, catalogue: Catalogue): SkillMeta {
  const { manifest, origin } = skill;
  const unmet = setupNotes(skill, catalogue.setup);
  let state: SkillState = unmet.length ? 'needs-setup' : 'ready';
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
    diagnostics: [
      ...skill.diagnostics,
      ...skill.notices,
      ...unmet,
      ...dependencyNotes(skill, catalogue),
      ...aliasNote(skill),
    ],
  };
}

function aliasNote({ name, manifest }: Skill): Diagnostic[] {
  if (name === manifest.name || nameKey(name) === nameKey(manifest.name)) return [];
  const message = `It calls itself "${manifest.name}", but goes by "${name}" here so that each name is one skill's.`;
  return [{ code: 'NAME_SUFFIXED', severity: 'info', message }];
}
