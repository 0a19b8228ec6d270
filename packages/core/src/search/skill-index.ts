import MiniSearch from 'minisearch';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { summaryOf } from '../prompt/render-catalogue';
import { TimeSlicer } from '../time-slicer';
import { firstError } from '../tree/prepare-revision';

export interface SearchHit {
  skill: Skill;
  score: number;
}

/** Word search over names, descriptions and tags. It catches up with the catalogue, skill by skill, when asked. */
export class SkillIndex {
  private readonly words = new MiniSearch<{ id: number; name: string; text: string }>({
    fields: ['name', 'text'],
    tokenize,
    searchOptions: { boost: { name: 2 }, prefix: (term) => term.length > 3 },
  });
  private readonly indexed = new Map<number, Skill>();
  private generation = -1;

  async search(
    catalogue: Catalogue,
    query: string,
    limit: number,
    allowed?: (skill: Skill) => boolean,
  ): Promise<SearchHit[]> {
    await this.catchUp(catalogue);
    const hits: SearchHit[] = [];
    for (const { id, score } of this.words.search(query)) {
      const skill = catalogue.byId.get(id as number);
      if (!skill || skill.trashed || firstError(skill.diagnostics) || (allowed && !allowed(skill))) continue;
      if (hits.push({ skill, score }) === limit) break;
    }
    return hits;
  }

  private async catchUp(catalogue: Catalogue): Promise<void> {
    const slicer = new TimeSlicer();
    for (const skill of catalogue.generation > this.generation ? catalogue.skills : []) {
      if (slicer.due) await slicer.pause();
      // A newer search finished in the meantime.
      if (catalogue.generation <= this.generation) return;
      const before = this.indexed.get(skill.id);
      if (before?.manifest === skill.manifest && before.name === skill.name) continue;
      if (before) this.words.discard(skill.id);
      this.words.add({ id: skill.id, name: skill.name, text: `${summaryOf(skill)} ${skill.manifest.tags.join(' ')}` });
      this.indexed.set(skill.id, skill);
    }
    this.generation = Math.max(this.generation, catalogue.generation);
  }
}

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
const WORD = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, 'gu');

/** Words; and, for scripts written without spaces, overlapping pairs of characters. */
function tokenize(text: string): string[] {
  return [...text.normalize('NFKC').matchAll(WORD)].flatMap(([word, unspaced]) => {
    const characters = [...(unspaced ?? '')];
    return characters.length < 2 ? word : characters.slice(1).map((character, index) => characters[index] + character);
  });
}
