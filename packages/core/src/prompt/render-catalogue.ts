import type { Skill } from '../library/skill';

export type Listing = 'offered' | 'shortened' | 'name-only';

export interface RenderedCatalogue {
  text: string;
  /** By skill id. A skill that is not here was left out. */
  listed: Map<number, Listing>;
}

const OPEN = '<available_skills>\n';
const CLOSE = '</available_skills>\n';
const INSTRUCTION = 'When a skill fits the request, call read_skill with its name first, then follow its instructions.';
const SHORTENED = '\nSome descriptions are shortened; search_skills gives more of them.';
const NAMES_ONLY = '\nDescriptions are left out for space; use search_skills to find the skill for a task.';
const more = (count: number) =>
  `\n${count} more skills are not listed; use search_skills to find the skill for a task.`;

/** Below this, a description no longer tells skills apart. */
const MIN_DESCRIPTION = 60;

/** The catalogue within `budget` characters: whole, else shortened, else names only, else some names and a count. */
export function renderCatalogue(skills: readonly Skill[], budget: number): RenderedCatalogue {
  const listed = new Map<number, Listing>();
  if (skills.length === 0) return { text: '', listed };
  const room = budget - OPEN.length - CLOSE.length - INSTRUCTION.length;
  const finish = (lines: string[], note: string) => ({
    text: OPEN + lines.join('') + CLOSE + INSTRUCTION + note,
    listed,
  });

  const fixed = skills.reduce((sum, skill) => sum + line(skill, '').length, 0);
  if (fixed <= room) {
    const descriptions = skills.map((skill) => escapeXml(summaryOf(skill)));
    const lengths = descriptions.map((description) => description.length);
    const fits = lengths.reduce((sum, length) => sum + length, fixed) <= room;
    const cap = fits ? Infinity : largestCap(lengths, room - fixed - SHORTENED.length);
    if (cap >= MIN_DESCRIPTION) {
      const lines = skills.map((skill, index) => {
        const description = descriptions[index] ?? '';
        listed.set(skill.id, description.length > cap ? 'shortened' : 'offered');
        // A cut may fall inside an entity.
        return line(skill, shorten(description, cap).replace(/&\w*…$/, '…'));
      });
      return finish(lines, fits ? '' : SHORTENED);
    }
  }

  const lines: string[] = [];
  let left = room - Math.max(NAMES_ONLY.length, more(skills.length).length);
  for (const skill of skills) {
    const text = line(skill);
    if ((left -= text.length) < 0) break;
    lines.push(text);
    listed.set(skill.id, 'name-only');
  }
  return finish(lines, lines.length < skills.length ? more(skills.length - lines.length) : NAMES_ONLY);
}

/** The longest that any description may be for all to fit: short ones leave their share to the long. */
function largestCap(lengths: number[], room: number): number {
  let remaining = lengths.length;
  for (const length of lengths.toSorted((a, b) => a - b)) {
    if (length * remaining > room) break;
    room -= length;
    remaining--;
  }
  return Math.floor(room / remaining);
}

function line(skill: Skill, escapedDescription?: string): string {
  const description = escapedDescription === undefined ? '' : `<description>${escapedDescription}</description>`;
  return `<skill><name>${escapeXml(skill.name)}</name>${description}</skill>\n`;
}

/** A skill's description and trigger, on one line. */
export const summaryOf = ({ manifest }: Skill): string =>
  `${manifest.description} ${manifest.whenToUse ?? ''}`.replace(/[\s\p{Cc}]+/gu, ' ').trim();

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const escapeXml = (text: string) => text.replace(/[&<>]/g, (character) => ENTITIES[character] ?? character);
