import type { Entry } from '../entry';

export type Field = 'name' | 'description' | 'tags' | 'headings' | 'body';

/** The texts that a skill is found by. */
export function fieldsOf({ name, summary, tags }: Entry, body: string): Record<Field, string> {
  const headings = (body.match(/^#{1,6} .*/gm) ?? []).join('\n');
  return { name, description: summary, tags: tags.join(', '), headings, body };
}
