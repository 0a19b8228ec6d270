import { Inject } from '@midwayjs/core';
import { api, type RestoreRequest } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { RestoreService } from './restore.service';

@ApiController()
export class RestoreController {
  @Inject() private restorer!: RestoreService;

  @Route(api.skillRestoreLock)
  restore(request: RestoreRequest, { user }: Caller) {
    return this.restorer.restore(request, user.username);
  }
}
