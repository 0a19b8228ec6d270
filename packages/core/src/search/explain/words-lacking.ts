import type { Entry } from '../entry';
import { termsOfWord, wordsOf } from '../words/terms';
import { readWanted } from './read-wanted';
import { readableWords } from './readable-words';

/** The request's words that the name and the summary hold in no form and in neither language. */
export function wordsLacking(request: string, { name, summary }: Pick<Entry, 'name' | 'summary'>): string[] {
  const { typed, wantedIn } = readWanted(request, false);
  const settled = new Set(
    wordsOf(`${name} ${summary}`).flatMap((word) => wantedIn(word).map(([, why]) => why.answers)),
  );
  return readableWords(request).filter((word) => {
    const terms = termsOfWord(word).filter((term) => typed.has(term));
    const lacks = terms.length > 0 && !terms.some((term) => settled.has(term));
    if (lacks) for (const term of terms) settled.add(term);
    return lacks;
  });
}
