import type { SearchRanking, SkillMeta } from '@skillhub/contract';
import { useTimeoutFn } from '@vueuse/core';
import { computed, onScopeDispose, shallowRef, watch, type Ref } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { arrangeFound } from './arrangeFound';
import { searchSkills, useLibrary } from './useLibrary';

/** The list waits this long for the server, so that it changes once for each key. Then literal matches show without it. */
const PATIENCE_MILLISECONDS = 80;

/** The skills of `pool` that the typed words find, best first. Blank words find all. */
export function useSkillSearch(typed: Ref<string>, pool: Ref<readonly SkillMeta[]>) {
  /** What the list answers, which lags behind the box. */
  const asked = shallowRef<{ words: string; ranking?: SearchRanking }>({ words: typed.value.trim() && typed.value });
  let request: AbortController | undefined;
  onScopeDispose(() => request?.abort());

  const server = useAsync((query: string, signal: AbortSignal) =>
    post('/admin/netaclaw/skill/find', { query }, signal),
  );
  const patience = useTimeoutFn(
    (words: string) => {
      // While a word grows or shrinks, the last ranking is nearly right.
      const before = asked.value;
      const related = words.startsWith(before.words) || before.words.startsWith(words);
      asked.value = related ? { ...before, words } : { words };
    },
    PATIENCE_MILLISECONDS,
    { immediate: false },
  );

  async function search() {
    const words = typed.value.trim() && typed.value;
    request?.abort();
    const { signal } = (request = new AbortController());
    if (words) patience.start(words);
    else server.reset();
    const ranking = words ? await server.run(words, signal) : undefined;
    if (signal.aborted) return;
    patience.stop();
    asked.value = { words, ranking };
  }
  watch([typed, useLibrary().skills], search, { immediate: true });

  const words = computed(() => asked.value.words);
  const literal = computed(() => searchSkills(pool.value, words.value));
  const found = computed(() =>
    words.value
      ? arrangeFound(words.value, pool.value, literal.value, asked.value.ranking)
      : { best: pool.value, weak: [] },
  );

  return {
    asked,
    words,
    found,
    server,
    retry: search,
    /** What "all" takes first: a skill that is only related must not be swept up by a piece of a name. */
    literal,
  };
}
