import type { SearchRanking } from '@skillhub/contract';
import { fold } from '../../shared/search';

/** So many of the strong hits are shown though they do not hold the typed words. */
const SUGGESTED = 24;

/**
 * Joins the server's ranking with the `literal` matches, which are never hidden. `best` has the skill of that very name, the strong
 * hits, then the literal matches, those by name first. `weak` has the other hits. Nothing outside `pool` counts.
 */
export function arrangeFound<Item extends { id: number; name: string }>(
  words: string,
  pool: readonly Item[],
  literal: readonly Item[],
  { ids, strong }: Pick<SearchRanking, 'ids' | 'strong'> = { ids: [], strong: 0 },
) {
  const byId = new Map(pool.map((item) => [item.id, item]));
  const within = (some: number[]) => some.flatMap((id) => byId.get(id) ?? []);
  const ranked = within(ids);
  const leading = within(ids.slice(0, strong));
  const suggested = (leading.length + literal.length > 0 ? leading : ranked).slice(0, SUGGESTED);

  const isLiteral = new Set(literal);
  const inOrder = [...ranked.filter((item) => isLiteral.has(item)), ...literal];
  const typed = fold(words).trim();
  const best = new Set([
    ...literal.filter(({ name }) => fold(name) === typed),
    ...suggested,
    ...inOrder.filter(({ name }) => fold(name).includes(typed)),
    ...inOrder,
  ]);
  return { best: [...best], weak: ranked.filter((item) => !best.has(item)) };
}
