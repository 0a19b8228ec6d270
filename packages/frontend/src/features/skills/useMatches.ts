import { LIMITS, type Match } from '@skillhub/contract';
import { shallowReactive, watch, type Ref } from 'vue';
import { post } from '../../shared/api/http';

/**
 * Gives why a skill matches. Only skills that are asked about are fetched, those of one drawing together.
 * The last answer stands until the next is here, so that marks do not blink.
 */
export function useMatches(asked: Ref<{ words: string }>) {
  const matches = shallowReactive(new Map<number, Match>());
  const newRound = () => ({ known: new Set<number>(), waiting: [] as number[], stop: new AbortController() });
  let round = newRound();

  watch(
    asked,
    ({ words }) => {
      round.stop.abort();
      for (const id of matches.keys()) if (!words || (round.known.size > 0 && !round.known.has(id))) matches.delete(id);
      round = newRound();
    },
    { flush: 'sync' },
  );

  async function load({ waiting, stop }: typeof round) {
    while (waiting.length > 0) {
      const ids = waiting.splice(0, LIMITS.explainedSkills);
      // The result stands without its reason.
      const found = await post('/admin/netaclaw/skill/matches', { query: asked.value.words, ids }, stop.signal).catch(
        () => [],
      );
      if (stop.signal.aborted) return;
      for (const id of ids) matches.delete(id);
      for (const match of found) matches.set(match.id, match);
    }
  }

  return (id: number): Match | undefined => {
    const now = round;
    if (asked.value.words && !now.known.has(id)) {
      now.known.add(id);
      if (now.waiting.push(id) === 1) queueMicrotask(() => void load(now));
    }
    return matches.get(id);
  };
}
