import { api } from '@skillhub/contract';
import { ApiController, Route } from '../../platform/http/route';

@ApiController()
export class HealthController {
  /** The port opens only after the watched folders are loaded, and a search waits for its index, so none lags. */
  @Route(api.health)
  health() {
    return { indexing: false };
  }
}
