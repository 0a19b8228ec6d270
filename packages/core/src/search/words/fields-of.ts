import type { Entry } from '../entry';

export type Field = 'name' | 'description' | 'tags' | 'headings' | 'body';

/** The texts that a skill is found by. Each of its names is on a line. */
export function fieldsOf({ name, label, summary, tags }: Entry, body: string): Record<Field, string> {
  const headings = (body.match(/^#{1,6} .*/gm) ?? []).join('\n');
  const names = label ? `${name}\n${label}` : name;
  return { name: names, description: summary, tags: tags.join(', '), headings, body };
}
