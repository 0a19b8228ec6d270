import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route } from '../../platform/http/route';
import { LibraryIndex } from './library-index';

@ApiController()
export class SearchController {
  @Inject() private library!: LibraryIndex;

  @Route(api.skillSearch)
  async search({ query, limit = 10 }: In<'skillSearch'>) {
    const hits = await this.library.search(query, { limit });
    return hits.map(({ item, score }) => ({ name: item.name, description: item.manifest.description, score }));
  }
}
