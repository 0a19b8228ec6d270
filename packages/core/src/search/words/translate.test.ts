import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fold, wordsOf } from './terms';
import { translate } from './translate';

const typedIn = (text) => translate(wordsOf(text)).map(({ typed }) => typed);

test('the longest task word wins, in either language', () => {
  expect(typedIn('先做單元測試再翻譯')).toEqual(['單元測試', '翻譯']);
  expect(typedIn('Unit tests, then translations')).toEqual(['unit tests', 'translations']);
});

test('every form in the lexicon is written as it is looked up', async () => {
  const files = readdirSync(new URL('lexicon', import.meta.url));
  const lists = await Promise.all(files.map((file) => import(`./lexicon/${file.replace('.ts', '')}.ts`)));
  const lines = lists.flatMap((list) => Object.values(list)[0].trim().split('\n'));
  expect(lines.length).toBeGreaterThan(1000);
  const lost = lines.flatMap((line) =>
    line
      .split(/ = |, /)
      .filter((form) => typedIn(form)[0] !== wordsOf(form).join(' ') || fold(form.at(-1)) !== form.at(-1)),
  );
  expect(lost).toEqual([]);
});
