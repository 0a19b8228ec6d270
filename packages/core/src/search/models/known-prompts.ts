import type { Embedder } from '../meaning/embedder';

export type TextRole = Parameters<Embedder['embed']>[1];
export type Prompts = Record<TextRole, string>;

/** What some families were trained to find before each text, and say only in their model cards. */
export function knownPrompts(model: string): Prompts {
  const name = model.split(/[\\/]/).at(-1) ?? '';
  if (/(?:^|[-_])e5-(?:small|base|large)(?!.*instruct)/i.test(name)) return { query: 'query: ', passage: 'passage: ' };
  if (/nomic-embed-text/i.test(name)) return { query: 'search_query: ', passage: 'search_document: ' };
  return { query: '', passage: '' };
}
