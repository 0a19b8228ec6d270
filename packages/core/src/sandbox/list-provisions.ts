import { isAssigned } from '../access/agent-profile';
import type { Skill } from '../library/skill';
import { refusalIn, type Standpoint } from '../tools/tool-scope';
import { INVOKED, packageFolder, pluginPlace, skillFolder, SKILLS } from './layout';
import type { Provision } from './sandbox';

const NAMED = new RegExp(`(?:${SKILLS}|${INVOKED})/[\\w.@-]+`, 'g');
const UNUSED = Number.MAX_SAFE_INTEGER;

/** The skills' folders that a command mentions, in its order. */
export const foldersNamed = (command: string): string[] => [...new Set(command.match(NAMED))];

/**
 * The packages of the skills that the agent may use, and the secrets of those that it was given itself. Where they clash, those of a skill that the command
 * names win, then those of the one that was loaded last.
 */
export function listProvisions(
  command: string,
  standpoint: Standpoint,
  secrets: ReadonlyMap<number, Provision['secrets']>,
): Provision[] {
  const { byId, setup } = standpoint.catalogue;
  const [named, loaded] = [foldersNamed(command), [...standpoint.loaded.keys()]];
  const rankOf = (skill: Skill) => {
    const plugin = pluginPlace(skill);
    if (named.includes(skillFolder(skill))) return named.indexOf(skillFolder(skill));
    if (plugin && command.includes(`${plugin.folder}/${plugin.path}`)) return named.length;
    if (loaded.includes(skill.id)) return named.length + 1 + loaded.indexOf(skill.id);
    return standpoint.agent.alwaysLoad.has(skill.id) ? UNUSED - 1 : UNUSED;
  };
  return [...new Set([...setup.environments.keys(), ...secrets.keys()])]
    .flatMap((id) => byId.get(id) ?? [])
    .filter((skill) => !refusalIn(standpoint, skill))
    .map((skill) => ({ skill, rank: rankOf(skill) }))
    .sort((a, b) => a.rank - b.rank || a.skill.id - b.skill.id)
    .map(({ skill, rank }) => ({
      folder: skillFolder(skill),
      packageFolder: packageFolder(skill),
      environment: setup.environments.get(skill.id),
      secrets: (isAssigned(standpoint.agent, skill.id) && secrets.get(skill.id)) || {},
      inUse: rank < UNUSED,
    }));
}

/** Every secret, with the first provision's value where a name comes twice. */
export const variablesOf = (provisions: readonly Provision[]): Record<string, string> =>
  Object.fromEntries(provisions.toReversed().flatMap(({ secrets }) => Object.entries(secrets)));
