import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route } from '../../platform/http/route';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { FinderService } from './finder.service';
import { LibraryIndex } from './library-index';

@ApiController()
export class SearchController {
  @Inject() private library!: LibraryIndex;
  @Inject() private finder!: FinderService;
  @Inject() private loader!: SkillLoaderService;

  @Route(api.skillSearch)
  async search({ query, limit = 10 }: In<'skillSearch'>) {
    const hits = await this.library.search(query, { limit });
    return hits.map(({ item, score }) => ({ name: item.name, description: item.manifest.description, score }));
  }

  @Route(api.skillFind)
  find({ query }: In<'skillFind'>) {
    return this.finder.rank(query);
  }

  /** A skill that has gone since the console asked is left out. */
  @Route(api.skillMatches)
  matches({ query, ids }: In<'skillMatches'>) {
    const skills = ids.flatMap((id) => this.loader.catalogue.byId.get(id) ?? []).filter(({ trashed }) => !trashed);
    return this.finder.explain(query, skills, true);
  }
}
