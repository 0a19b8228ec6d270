import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, Text, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { computedAsync } from '@vueuse/core';
import { computed, onMounted, onScopeDispose, watch, type Ref } from 'vue';
import { locale } from '../i18n';
import './codemirror.css';
import { loadLanguage } from './languages';
import { splitLines } from './lineEnds';
import { CHINESE_PHRASES } from './phrases';

/** Beyond CodeMirror's own list: joiners, direction marks and tag characters, any of which can hide text. */
const INVISIBLE = /[\u202a-\u202e\u2060-\u2069\u{e0000}-\u{e007f}]/u;

const COLOURS = HighlightStyle.define([
  { tag: [tags.comment, tags.meta, tags.processingInstruction], color: 'var(--ink-muted)' },
  { tag: tags.keyword, color: 'var(--bad)' },
  { tag: [tags.string, tags.link, tags.url], color: 'var(--accent)' },
  { tag: [tags.number, tags.atom, tags.monospace], color: 'var(--warn)' },
  { tag: tags.propertyName, color: 'var(--info)' },
  { tag: tags.heading, color: 'var(--info)', fontWeight: '600' },
  { tag: tags.strong, fontWeight: '600' },
  { tag: tags.emphasis, fontStyle: 'italic' },
]);

export const toDoc = (text: string) => Text.of(splitLines(text));

/** A view of the file at `path`, inside `parent`, for as long as the component lives. */
export function useCodeMirror(
  parent: Readonly<Ref<HTMLElement | null>>,
  path: () => string,
  text: string,
  extensions: Extension,
): EditorView {
  const language = computedAsync(() => loadLanguage(path()), []);
  const changing = new Compartment();
  const settings = computed(() => [
    language.value,
    EditorState.phrases.of(locale.value === 'zh' ? CHINESE_PHRASES : {}),
    EditorView.contentAttributes.of({ 'aria-label': path(), tabindex: '0' }),
  ]);
  const view = new EditorView({
    doc: toDoc(text),
    extensions: [
      lineNumbers(),
      highlightSpecialChars({ addSpecialChars: INVISIBLE }),
      syntaxHighlighting(COLOURS),
      EditorView.lineWrapping,
      changing.of(settings.value),
      extensions,
    ],
  });

  watch(settings, (now) => view.dispatch({ effects: changing.reconfigure(now) }));
  onMounted(() => parent.value?.append(view.dom));
  onScopeDispose(() => view.destroy());
  return view;
}
