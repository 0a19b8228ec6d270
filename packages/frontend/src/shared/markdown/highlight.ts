import type { HLJSApi } from 'highlight.js';
import { shallowRef } from 'vue';

/** Longer code is left plain: colouring it would freeze the page. */
const MAX_CHARS = 100_000;

const highlighter = shallowRef<HLJSApi>();
let loading: Promise<unknown> | undefined;

/** Escaped, coloured HTML, or '' for code that stays plain. Reactive: the first call loads the highlighter. */
export function highlight(code: string, language: string): string {
  if (!language || code.length > MAX_CHARS) return '';
  loading ??= import('highlight.js/lib/common').then(
    (module) => (highlighter.value = module.default),
    () => (loading = undefined),
  );
  if (!highlighter.value?.getLanguage(language)) return '';
  return highlighter.value.highlight(code, { language, ignoreIllegals: true }).value;
}
