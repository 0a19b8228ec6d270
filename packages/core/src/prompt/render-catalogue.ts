import type { Skill } from '../library/skill';
import { cutTo, entryLine, escapedLength, MIN_DESCRIPTION } from './entries';

export type Listing = 'offered' | 'shortened' | 'name-only';

/** By skill id. A skill that is not here was left out. */
export type Listed = Map<number, { listing: Listing; description?: string }>;

export interface RenderedCatalogue {
  text: string;
  listed: Listed;
  /** What is left of the budget for a request's matches. Zero if every skill is listed whole. */
  offerRoom: number;
}

const OPEN = '<available_skills>\n';
const CLOSE = '</available_skills>\n';
const INSTRUCTION = 'When a skill fits the request, call read_skill with its name first, then follow its instructions.';
const HOW_TO_FIND = ' The best matches come with each request; if none fits, use search_skills.';
const SHORTENED = `\nSome descriptions are shortened.${HOW_TO_FIND}`;
const NAMES_ONLY = `\nDescriptions are left out for space.${HOW_TO_FIND}`;
const more = (count: number) => `\n${count} more skills are not listed.${HOW_TO_FIND}`;

/** A description cut shorter than this has mostly lost its "use when", and ranking serves better. */
const USEFUL_DESCRIPTION = 200;
/** Kept free for matches: a quarter of the budget, within these bounds. */
const [MIN_RESERVE, MAX_RESERVE] = [450, 10_000];

/**
 * The catalogue within `budget` characters. If all skills do not fit whole, room is kept for each request's matches.
 * The pinned are then described first, and the others are all shortened, or else all named, or else counted.
 */
export function renderCatalogue(
  skills: readonly Skill[],
  budget: number,
  isPinned: (skill: Skill) => boolean,
): RenderedCatalogue {
  if (skills.length === 0) return { text: '', listed: new Map(), offerRoom: 0 };
  const linesOf = (listed: Listed) =>
    skills.map(({ id, name }) => (listed.has(id) ? entryLine(name, listed.get(id)?.description) : '')).join('');
  const finish = (listed: Listed, note: string) => {
    const text = OPEN + linesOf(listed) + CLOSE + INSTRUCTION + note;
    return { text, listed, offerRoom: note ? budget - text.length : 0 };
  };
  const room = budget - OPEN.length - CLOSE.length - INSTRUCTION.length;
  const whole = describeAll(skills, room, Infinity);
  if (whole) return finish(whole, '');

  const reserve = Math.min(MAX_RESERVE, Math.max(MIN_RESERVE, Math.floor(budget / 4)));
  const shared = room - reserve - Math.max(NAMES_ONLY.length, more(skills.length).length);
  const pins = describePins(skills.filter(isPinned), shared);
  const others = skills.filter(({ id }) => !pins.has(id));
  const pinChars = linesOf(pins).length;
  const shortened = describeAll(others, shared - pinChars, USEFUL_DESCRIPTION);
  if (shortened) return finish(new Map([...pins, ...shortened]), SHORTENED);

  // Names say little, so they may not crowd the matches.
  const nameChars = others.reduce((sum, { name }) => sum + entryLine(name).length, 0);
  if (pinChars + nameChars > Math.min(shared, budget / 2)) return finish(pins, more(others.length));
  return finish(new Map([...pins, ...others.map(({ id }) => [id, { listing: 'name-only' }] as const)]), NAMES_ONLY);
}

/** As many as can be described at all, by name. */
function describePins(pins: readonly Skill[], room: number): Listed {
  let left = room;
  const fitting = pins.filter(({ name }) => (left -= entryLine(name, '').length + MIN_DESCRIPTION) >= 0);
  return (
    describeAll(pins, room, MIN_DESCRIPTION) ?? describeAll(fitting, room, MIN_DESCRIPTION) ?? (new Map() as Listed)
  );
}

/** Nothing if that would take a cut to fewer than `least` characters. */
function describeAll(skills: readonly Skill[], room: number, least: number): Listed | undefined {
  const left = skills.reduce((rest, { name }) => rest - entryLine(name, '').length, room);
  if (left < 0) return undefined;
  const summaries = skills.map(summaryOf);
  const cap = largestCap(summaries.map(escapedLength), left);
  if (cap < least) return undefined;
  return new Map(
    skills.map(({ id }, index) => {
      const description = cutTo(summaries[index] ?? '', cap);
      return [id, { listing: description === summaries[index] ? 'offered' : 'shortened', description }];
    }),
  );
}

/** The longest that any description may be for all to fit: short ones leave their share to the long. */
function largestCap(lengths: number[], room: number): number {
  let remaining = lengths.length;
  for (const length of lengths.toSorted((a, b) => a - b)) {
    if (length * remaining > room) break;
    room -= length;
    remaining--;
  }
  return remaining === 0 ? Infinity : Math.floor(room / remaining);
}

/** A skill's description and trigger, on one line. */
export const summaryOf = ({ manifest }: Skill): string =>
  `${manifest.description} ${manifest.whenToUse ?? ''}`.replace(/[\s\p{Cc}]+/gu, ' ').trim();

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
