import type { SkillFile } from '@skillhub/contract';
import type { Skill } from '../library/skill';
import { isWithin } from '../tree/paths';
import { pluginPlace, skillFolder } from './layout';

const NAME = '(?:CLAUDE_|HERMES_)?SKILL_DIR|CLAUDE_PLUGIN_ROOT';
/** Also as the shell writes it with no braces, or with a default. The last group is the folder that follows. */
const PLACEHOLDER = new RegExp(
  String.raw`(?<!\$)\{baseDir\}|\$(?:\{(${NAME})(?::-(?:[^{}\n]|\{\w+\}){0,200})?\}|(${NAME})\b)(?=(?:/([\w.-]+))?)`,
  'g',
);

/** A skill's text with the folders that it names as they are in the sandbox. */
export function resolvePlaceholders(text: string, skill: Skill, files: readonly SkillFile[]): string {
  // A text that sets this variable itself means its own.
  const setsOwn = /\bSKILL_DIR=/.test(text);
  return text.replace(PLACEHOLDER, (whole, braced?: string, bare?: string, next?: string) => {
    const name = braced ?? bare;
    if (name === 'SKILL_DIR' && setsOwn) return whole;
    // A plugin's own files are not installed, but its skill often has the same ones.
    const isOwn = next !== undefined && next !== 'skills' && files.some((file) => isWithin(next, file.path));
    return (name === 'CLAUDE_PLUGIN_ROOT' && !isOwn && pluginPlace(skill)?.folder) || skillFolder(skill);
  });
}
