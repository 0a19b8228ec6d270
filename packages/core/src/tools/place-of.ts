import type { Skill } from '../library/skill';
import { buildSkillContext } from '../prompt/build-skill-context';
import { INVOKED, pluginPlace, PLUGINS, skillFolder, SKILLS } from '../sandbox/layout';
import { isWithin } from '../tree/paths';
import { refusalIn, type Standpoint } from './tool-scope';

/** Every skill that the agent may use in this conversation. */
function usableSkills(standpoint: Standpoint): readonly Skill[] {
  const { visible } = buildSkillContext(standpoint.agent, standpoint.catalogue);
  return [...visible, ...invokedSkills(standpoint)];
}

/** Those that it may use only because a person invoked them. */
export function invokedSkills(standpoint: Standpoint): Skill[] {
  return [...standpoint.loaded.keys()].flatMap((id) => {
    const skill = standpoint.catalogue.byId.get(id);
    return skill && !skill.manifest.modelInvocable && !refusalIn(standpoint, skill) ? skill : [];
  });
}

/** The skill that a path in the sandbox leads into, and the path within it. */
export function placeOf(path: string, standpoint: Standpoint): { skill: Skill; path: string } | undefined {
  if (![SKILLS, INVOKED, PLUGINS].some((root) => isWithin(root, path))) return undefined;
  for (const skill of usableSkills(standpoint)) {
    const plugin = isWithin(PLUGINS, path) && pluginPlace(skill);
    const folder = plugin ? `${plugin.folder}/${plugin.path}` : skillFolder(skill);
    if (isWithin(folder, path)) return { skill, path: path.slice(folder.length) };
  }
  return undefined;
}
