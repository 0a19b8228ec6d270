import { Inject, Singleton } from '@midwayjs/core';
import type { Match, SearchRanking } from '@skillhub/contract';
import { bodyAmong, explainMatches, type Skill } from '@skillhub/core';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { LibraryIndex } from './library-index';

/** A hit is strong from this share of the best score. */
const STRONG = 0.5;
/** Every skill is somewhat close in meaning, so that alone counts only among the first hits. */
const BY_MEANING = 50;

/** Search as the console shows it. */
@Singleton()
export class FinderService {
  @Inject() private library!: LibraryIndex;
  @Inject() private loader!: SkillLoaderService;

  /** Whole, so that the console's other filters come before any limit. */
  async rank(query: string): Promise<SearchRanking> {
    const all = await this.library.search(query, { limit: this.loader.catalogue.skills.length, typing: true });
    const hits = all.filter(({ words }, at) => words > 0 || at < BY_MEANING);
    return {
      ids: hits.map(({ item }) => item.id),
      strong: hits.filter(({ score }) => score >= STRONG * (hits[0]?.score ?? 0)).length,
      byMeaning: hits.flatMap(({ item, words }) => (words > 0 ? [] : item.id)),
    };
  }

  explain(query: string, skills: readonly Skill[], typing: boolean): Promise<Match[]> {
    const bodyOf = async (skill: Skill) => bodyAmong(await this.loader.files(skill), this.loader);
    return explainMatches(query, skills, { typing, bodyOf });
  }
}
