import { addToGroup } from '../../add-to-group';
import { ACTIONS } from './lexicon/actions';
import { BUSINESS } from './lexicon/business';
import { DATA } from './lexicon/data';
import { DOCUMENTS } from './lexicon/documents';
import { LIFE } from './lexicon/life';
import { OPERATIONS } from './lexicon/operations';
import { SCIENCE } from './lexicon/science';
import { SOFTWARE } from './lexicon/software';
import { fold, isUnspaced, stemOf, wordsOf } from './terms';

/** A task word that was typed, and its forms in the other language: a list for each sense, the commonest form first. */
export interface Translation {
  typed: string;
  senses: string[][];
  /** Its other forms in its own language. */
  synonyms: string[];
}

/** A concept's forms in one language, and in the other. */
type Sense = [own: string[], other: string[]];

const LONGEST_CHINESE = 7;
const LONGEST_ENGLISH = 3;

let lexicon: Map<string, Sense[]> | undefined;

/** Each line is one concept: English forms, " = ", Chinese forms in simplified characters. */
function readLexicon() {
  const senses = new Map<string, Sense[]>();
  for (const line of [ACTIONS, DOCUMENTS, SOFTWARE, OPERATIONS, DATA, BUSINESS, SCIENCE, LIFE].join('').split('\n')) {
    const [english, chinese] = line.split(' = ').map((side) => side.split(', '));
    if (!english || !chinese) continue;
    for (const key of new Set(english.map((form) => englishKey(wordsOf(form)))))
      addToGroup(senses, key, [english, chinese]);
    for (const form of chinese) addToGroup(senses, form, [chinese, english]);
  }
  return senses;
}

const englishKey = (words: readonly string[]) => words.map(stemOf).join(' ');

/** The task words among `words`, by longest match. */
export function translate(words: readonly string[]): Translation[] {
  const stems = words.map((word) => (isUnspaced(word) ? '' : stemOf(word)));
  return [
    ...longestMatches(stems, words, ' ', LONGEST_ENGLISH),
    ...words.filter(isUnspaced).flatMap((run) => longestMatches([...fold(run)], [...run], '', LONGEST_CHINESE)),
  ];
}

function longestMatches(keys: readonly string[], typed: readonly string[], gap: string, longest: number) {
  const found: Translation[] = [];
  for (let at = 0; at < keys.length; at++)
    for (let end = Math.min(keys.length, at + longest); end > at; end--) {
      const senses = (lexicon ??= readLexicon()).get(keys.slice(at, end).join(gap));
      if (!senses) continue;
      found.push({
        typed: typed.slice(at, end).join(gap),
        senses: senses.map(([, other]) => other),
        synonyms: senses.flatMap(([own]) => own),
      });
      at = end - 1;
      break;
    }
  return found;
}
