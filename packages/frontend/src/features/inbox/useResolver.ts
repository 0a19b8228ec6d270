import type { FileConflict, ProposalDetail, Resolution } from '@skillhub/contract';
import { computed, reactive } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { useRescue } from '../../shared/rescue';
import { useUnsavedGuard } from '../../shared/unsaved';

export interface Choice {
  way?: 'ours' | 'theirs' | 'edit';
  /** Kept while a side is chosen, so that looking at one loses no typing. */
  text: string;
}

/** The lines, from 1, that open or close a clash. A lone ======= may be a heading's underline. */
export const markerLines = (text: string) =>
  text.split('\n').flatMap((line, index) => (/^(<{7}|>{7})(\s|$)/.test(line) ? index + 1 : []));

/** An admin's choices for the conflicts of one proposal. */
export function useResolver(id: number, proposal: () => ProposalDetail | undefined) {
  const choices = reactive(new Map<string, Choice>());
  const conflicts = computed(() => (proposal()?.state === 'pending' && proposal()?.conflicts) || []);
  const choiceFor = ({ path, marked }: FileConflict): Choice => choices.get(path) ?? { text: marked ?? '' };

  const resolutions = computed(() =>
    conflicts.value.flatMap((conflict): Resolution[] => {
      const { way, text } = choiceFor(conflict);
      if (way === 'edit') return markerLines(text).length > 0 ? [] : [{ path: conflict.path, content: text }];
      return way ? [{ path: conflict.path, take: way }] : [];
    }),
  );
  const resolve = useAsync(() => post('/admin/netaclaw/proposal/resolve', { id, files: resolutions.value }));

  const dirty = computed(
    () => !resolve.data && conflicts.value.some((each) => choiceFor(each).text !== (each.marked ?? '')),
  );
  useUnsavedGuard(dirty, 'proposal');
  for (const [path, choice] of useRescue(`proposal/${id}`, dirty, () => [...choices]) ?? []) choices.set(path, choice);

  return { conflicts, choices, choiceFor, resolutions, resolve };
}
