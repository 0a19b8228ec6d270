import { Inject } from '@midwayjs/core';
import { api } from '@skillhub/contract';
import { ApiController, Route } from '../../platform/http/route';
import { OutsideService } from '../outside/outside.service';
import { LibraryIndex } from '../search/library-index';
import { MeaningService } from '../search/meaning/meaning.service';

@ApiController()
export class HealthController {
  @Inject() private library!: LibraryIndex;
  @Inject() private meaning!: MeaningService;
  @Inject() private outside!: OutsideService;

  /** The port opens only after the watched folders are loaded. */
  @Route(api.health)
  health() {
    return { indexing: this.library.index.indexing || this.meaning.catchingUp || this.outside.indexing };
  }
}
