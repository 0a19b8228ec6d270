import type { Match, MatchField } from '@skillhub/contract';
import type { Skill } from '../../library/skill';
import { TimeSlicer } from '../../time-slicer';
import { entryOfSkill } from '../skill-index';
import { fieldsOf } from '../words/fields-of';
import { flatten, termsOf } from '../words/terms';
import { bestPassage } from './best-passage';
import { excerpt, mark } from './mark';
import { piecesOf, placePieces, placeWords, type Span } from './place-words';
import { readWanted } from './read-wanted';

export interface Explaining {
  bodyOf: (skill: Skill) => Promise<string>;
  /** As in the console's box, where the start of a word matches, and so does any piece outside the body. */
  typing: boolean;
}

/** Why each skill matches. A body is read only for words that nothing before it holds. */
export async function explainMatches(query: string, skills: readonly Skill[], { bodyOf, typing }: Explaining) {
  const { typed, wantedIn } = readWanted(query, typing);
  const typedPieces = piecesOf(query);
  const slicer = new TimeSlicer();

  /** The pieces that the console's literal filter found the skill by, and that no word accounts for. */
  function piecesFor(head: string, source: string): string[] {
    const flat = flatten(`${head} ${source}`);
    if (!typedPieces.every((piece) => flat.includes(piece))) return [];
    const answered = new Set(placeWords(head, wantedIn).map(({ answers }) => answers));
    return answered.size === 0
      ? typedPieces
      : typedPieces.filter((piece) => termsOf(piece).some((term) => !answered.has(term)));
  }

  async function explain(skill: Skill): Promise<Match> {
    const entry = entryOfSkill(skill);
    const [label, tags, source] = [skill.label ?? '', entry.tags.join(', '), skill.origin.url ?? ''];
    const pieces = typing ? piecesFor([entry.name, entry.summary, tags].join(' '), source) : [];
    const spansIn = (text: string) => [...placeWords(text, wantedIn), ...placePieces(text, pieces)];
    const [inName, inSummary] = [spansIn(skill.name), spansIn(entry.summary)];
    const [name, description] = [mark(skill.name, inName), excerpt(entry.summary, inSummary, 2)];
    const match: Match = { id: skill.id, fields: [], name, description, translated: [] };
    const found: Span[] = [];
    const missing = new Set(typed);
    const take = (field: MatchField, spans: Span[]) => {
      if (spans.length > 0) match.fields.push(field);
      for (const span of spans) {
        found.push(span);
        missing.delete(span.answers);
      }
    };
    const takeIfNew = (field: MatchField, text: string, spans: Span[]) => {
      const fresh = spans.filter(({ answers }) => found.length === 0 || missing.has(answers));
      if (fresh.length > 0) match.excerpt ??= { field, text: excerpt(text, spans, 1, fresh) };
      take(field, fresh);
    };

    take('name', inName);
    take('description', inSummary);
    takeIfNew('label', label, spansIn(label));
    takeIfNew('tags', tags, spansIn(tags));
    takeIfNew('source', source, placePieces(source, pieces));
    if (missing.size > 0) {
      const texts = fieldsOf(entry, await bodyOf(skill));
      const best = [];
      for (const field of ['headings', 'body'] as const)
        best.push({ field, ...(await bestPassage(texts[field], missing, wantedIn, slicer)) });
      for (const { field, passage } of best.sort((a, b) => b.count - a.count)) {
        const text = withoutMarkup(passage);
        takeIfNew(field, text, placeWords(text, wantedIn));
      }
    }
    return { ...match, translated: onlyTranslated(found) };
  }

  const matches: Match[] = [];
  for (const skill of skills) {
    if (slicer.due) await slicer.pause();
    matches.push(await explain(skill));
  }
  return matches;
}

const withoutMarkup = (passage: string) =>
  passage
    .replace(/^#{1,6} |\*\*|`+/gm, '')
    .trim()
    .replace(/\s*\n\s*/g, ' · ');

function onlyTranslated(spans: readonly Span[]): string[] {
  const direct = new Set(spans.filter(({ translates }) => !translates).map(({ answers }) => answers));
  return [
    ...new Set(spans.flatMap(({ answers, translates }) => (translates && !direct.has(answers) ? translates : []))),
  ];
}
