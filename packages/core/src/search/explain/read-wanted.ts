import { addToGroup } from '../../add-to-group';
import { readQuery } from '../words/read-query';
import { lastResorts, termsOf, termsOfWord, wordsOf } from '../words/terms';
import type { Wanted, WantedIn } from './place-words';

export interface Wants {
  /** The terms that were typed. */
  typed: ReadonlySet<string>;
  wantedIn: WantedIn;
}

/** What search looks for, given a query. It remembers the words that it has met, so keep it for one request. */
export function readWanted(query: string, typing: boolean): Wants {
  const { terms, prefix, overshot } = readQuery(query, typing);
  const wanted = new Map<string, Wanted[]>();
  for (const { term, translates } of terms)
    wanted.set(
      term,
      translates ? termsOf(translates).map((answers) => ({ answers, translates })) : [{ answers: term }],
    );
  const unfinished = termsOfWord(wordsOf(query).at(-1) ?? '').at(-1) ?? prefix ?? '';
  const typed = new Set(terms.flatMap(({ term, translates }) => (translates ? [] : term)));
  if (prefix) typed.add(unfinished);
  for (const stem of overshot) addToGroup(wanted, stem, { answers: unfinished });
  const isLastResort = termsOf(query).length === 0;

  const known = new Map<string, ReturnType<WantedIn>>();
  const read: WantedIn = (word) => {
    const own = [...new Set([...termsOfWord(word), ...(isLastResort ? lastResorts([word]) : [])])];
    const found = own.flatMap((term) => (wanted.get(term) ?? []).map((why) => [term, why] as const));
    return prefix && own.some((term) => term.startsWith(prefix))
      ? [...found, [prefix, { answers: unfinished }]]
      : found;
  };
  return {
    typed,
    wantedIn(word) {
      let found = known.get(word);
      if (!found) known.set(word, (found = read(word)));
      return found;
    },
  };
}
