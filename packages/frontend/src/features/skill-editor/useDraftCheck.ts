import type { Diagnostic, DraftCheck } from '@skillhub/contract';
import { watchDebounced } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { post } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import type { Mark } from '../../shared/code/mark';
import { explainDiagnostic } from '../../shared/codes/diagnostics';
import { categoryName, isSerious } from '../../shared/codes/vetting';
import type { Draft } from './draft';
import type { DraftState } from './useDraft';

const PAUSE_MILLISECONDS = 350;
const RANKS = { error: 0, warning: 1, info: 2 };

export interface Remark extends Omit<Mark, 'line'> {
  file?: string;
  line?: number;
}

function fromDiagnostic(diagnostic: Diagnostic, refused: boolean): Remark {
  const { headline, fix, detail } = explainDiagnostic(diagnostic);
  const message = [detail ? `${headline}。` : headline, fix, detail].filter(Boolean).join(' ');
  return { ...diagnostic, message, severity: refused ? 'error' : diagnostic.severity };
}

function remarksOf({ diagnostics, refusal, vetting }: DraftCheck): Remark[] {
  return [
    ...diagnostics.map((each) => fromDiagnostic(each, each.code === refusal?.code && each.line === refusal.line)),
    ...vetting.findings.map((finding): Remark => ({
      ...finding,
      severity: isSerious(finding) ? 'error' : 'warning',
      message: `${categoryName(finding.category)}: ${finding.reason}`,
    })),
  ].sort((a, b) => RANKS[a.severity] - RANKS[b.severity]);
}

/** What the server would say of the draft, asked whenever the user pauses. */
export function useDraftCheck(name: () => string, { draft, edits }: DraftState) {
  const checked = shallowRef<Draft>();
  const check = useQuery(() => {
    checked.value = draft.value;
    return post('/admin/netaclaw/skill/checkDraft', {
      name: name(),
      baseRevision: draft.value.revision,
      edits: edits.value,
    });
  });
  watchDebounced(draft, () => check.run(), { debounce: PAUSE_MILLISECONDS });

  // A verdict on earlier text blocks nothing: the server has the last word anyway.
  const verdict = computed(() =>
    checked.value === draft.value && !check.pending && !check.problem ? check.data : undefined,
  );
  return {
    check,
    remarks: computed(() => (check.data ? remarksOf(check.data) : [])),
    refused: computed(() => Boolean(verdict.value?.refusal)),
  };
}
