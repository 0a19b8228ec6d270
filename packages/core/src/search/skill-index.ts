import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { summaryOf } from '../prompt/render-catalogue';
import { firstError } from '../tree/prepare-revision';
import type { Entry } from './entry';
import type { Hit, SearchIndex, SearchOptions } from './search-index';

export type SkillIndex = SearchIndex<Skill>;

/** The skill of the very name that was asked for is looked for among so many hits. */
const NAMESAKES = 10;

const entries = new WeakMap<Skill, Entry>();

export function entryOfSkill(skill: Skill): Entry {
  let entry = entries.get(skill);
  if (!entry) {
    const { name, fingerprint, manifest } = skill;
    const label = (skill.label !== name && skill.label) || undefined;
    entry = {
      key: `${fingerprint} ${name} ${label ?? ''}`,
      name,
      label,
      summary: summaryOf(skill),
      tags: manifest.tags,
    };
    entries.set(skill, entry);
  }
  return entry;
}

/** The skills that could be read. Lazy, so that a change does not pay for the listing. */
export function* searchable(catalogue: Catalogue): Iterable<Skill> {
  for (const skill of catalogue.skills) if (!firstError(skill.diagnostics)) yield skill;
}

/** Searches the library as `catalogue` has it, whatever the index last saw. */
export async function searchLibrary(
  { index, catalogue }: { index: SkillIndex; catalogue: Catalogue },
  text: string,
  options: SearchOptions<Skill>,
): Promise<Hit<Skill>[]> {
  const allowed = ({ id }: Skill) => {
    const skill = catalogue.byId.get(id);
    return !!skill && !skill.trashed && (options.allowed?.(skill) ?? true);
  };
  const hits = await index.search(text, { ...options, limit: Math.max(options.limit, NAMESAKES), allowed });
  // To the index, "Code Review" and "code-review" are one name.
  const named = catalogue.named(text.trim());
  const at = hits.findIndex(({ item }) => item.id === named?.id);
  const [best, own] = [hits[0], hits[at]];
  const ordered = best && own ? [{ ...own, score: best.score }, ...hits.toSpliced(at, 1)] : hits;
  return ordered.slice(0, options.limit).map((hit) => ({ ...hit, item: catalogue.byId.get(hit.item.id) ?? hit.item }));
}
