import { sourceKey, type Skill } from '../library/skill';
import { sha256 } from '../tree/fingerprint';
import { isSafePath } from '../tree/paths';

/** Where things are, as a command sees them. Both kinds of sandbox look the same from inside. */
export const WORKSPACE = '/workspace';
export const SKILLS = '/skills';
/** Skills that only a person may start, once one has. */
export const INVOKED = '/invoked';
/** Links that lay skills out as their plugin did. */
export const PLUGINS = '/plugins';
export const PACKAGES = '/packages';

/** What both kinds of sandbox set, beside a PATH of their own. */
export const GIVEN = {
  HOME: WORKSPACE,
  USER: 'agent',
  SHELL: '/bin/bash',
  LANG: 'C.UTF-8',
  TMPDIR: '/tmp',
  // Programs' own files are not the user's results.
  XDG_CACHE_HOME: '/tmp/.cache',
  XDG_CONFIG_HOME: '/tmp/.config',
};

const PLAIN = /^[A-Za-z\d][\w.-]{0,99}(?<!\.)$/;

/** Safe in a path and unquoted in a command. No plain name holds `@`, so no two skills share one. */
export const folderName = ({ id, name }: Pick<Skill, 'id' | 'name'>): string =>
  PLAIN.test(name)
    ? name
    : `${
        name
          .match(/[A-Za-z\d]+/g)
          ?.join('-')
          .slice(0, 40) ?? 'skill'
      }@${id}`;

export const skillFolder = (skill: Skill): string =>
  `${skill.manifest.modelInvocable ? SKILLS : INVOKED}/${folderName(skill)}`;

export const packageFolder = (skill: Skill): string =>
  skill.manifest.modelInvocable ? `${PACKAGES}/${folderName(skill)}` : `${skillFolder(skill)}@packages`;

/** The plugin's folder and the skill's path in it, for a skill that lies below a `skills` folder of its source. */
export function pluginPlace({ origin }: Skill): { folder: string; path: string } | undefined {
  const [, root, path] = /^((?:.*?\/)??)(skills\/.+)$/s.exec(origin.path) ?? [];
  if (origin.url === null || path === undefined || !isSafePath(path)) return undefined;
  const digest = sha256(`${sourceKey(origin)}\0${root}`);
  return { folder: `${PLUGINS}/${digest.slice(0, 12)}`, path };
}
