import type { OfferedSkill } from '@skillhub/contract';
import { block } from '../../prompt/blocks';
import { cutTo, entryLine, escapedLength, MIN_DESCRIPTION } from '../../prompt/entries';

const LEAD =
  'Added by the system: skills that may fit, best first. If one does, call read_skill first; if none does, ignore these.';
/** The first few are whole, up to the longest that the format allows with its trigger. The rest only need to be recognised. */
export const WHOLE = 5;
const [WHOLE_CHARS, BRIEF_CHARS] = [1536, 160];
/** So many of the best are named again when they were described before. */
const REMINDERS = 5;

const wrap = (lines: readonly string[]) => block('matching_skills', [`${LEAD}\n${lines.join('')}`.trimEnd()]);

/** The best of `matches` that can be described in `room` characters. */
export function fitOffers(matches: readonly OfferedSkill[], room: number): OfferedSkill[] {
  const offers: OfferedSkill[] = [];
  const longest = Math.min(WHOLE_CHARS, Math.max(BRIEF_CHARS, Math.floor(room / 3)));
  let left = room - wrap([]).length;
  for (const match of matches) {
    const cap = Math.min(offers.length < WHOLE ? longest : BRIEF_CHARS, left - entryLine(match.name, '').length);
    if (cap < Math.min(MIN_DESCRIPTION, escapedLength(match.description))) break;
    const description = cutTo(match.description, cap);
    left -= entryLine(match.name, description).length;
    offers.push({ ...match, description });
  }
  return offers;
}

/** Writes a conversation's offers in order. What it has described once, it only names. */
export class OfferWriter {
  private readonly described = new Map<number, OfferedSkill>();

  write(offers: readonly OfferedSkill[]): string {
    const lines = offers.flatMap((offer, rank) => {
      const before = this.described.get(offer.id);
      if (before?.name === offer.name && before.description.startsWith(offer.description.replace(/…$/, '')))
        return rank < REMINDERS ? entryLine(offer.name) : [];
      this.described.set(offer.id, offer);
      return entryLine(offer.name, offer.description);
    });
    return lines.length ? wrap(lines) : '';
  }
}
