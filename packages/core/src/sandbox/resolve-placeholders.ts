import type { Skill } from '../library/skill';
import { pluginPlace, skillFolder } from './layout';

const PLACEHOLDER =
  /(?<!\$)\{baseDir\}|\$(?:\{((?:CLAUDE_|HERMES_)?SKILL_DIR|CLAUDE_PLUGIN_ROOT)\}|((?:CLAUDE|HERMES)_SKILL_DIR|CLAUDE_PLUGIN_ROOT)\b)/g;

/** A skill's text with the folders that it names as they are in the sandbox. */
export function resolvePlaceholders(text: string, skill: Skill): string {
  // A text that sets this variable itself means its own.
  const setsOwn = text.includes('SKILL_DIR=');
  return text.replace(PLACEHOLDER, (whole, braced?: string, bare?: string) => {
    if (braced === 'SKILL_DIR' && setsOwn) return whole;
    return ((braced ?? bare) === 'CLAUDE_PLUGIN_ROOT' && pluginPlace(skill)?.folder) || skillFolder(skill);
  });
}
