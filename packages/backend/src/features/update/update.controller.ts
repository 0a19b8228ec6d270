import { Inject } from '@midwayjs/core';
import { api, type In, type UpdateRequest } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { UpdateCheckService } from './update-check.service';
import { UpdateService } from './update.service';

@ApiController()
export class UpdateController {
  @Inject() private checks!: UpdateCheckService;
  @Inject() private updates!: UpdateService;

  @Route(api.skillCheckUpdates)
  check({ names }: In<'skillCheckUpdates'>) {
    return this.checks.check(names);
  }

  @Route(api.skillUpdates)
  latest() {
    return this.checks.latest();
  }

  @Route(api.skillUpdatePreview)
  preview(request: UpdateRequest) {
    return this.updates.preview(request);
  }

  @Route(api.skillUpdateReach)
  reach({ skills }: In<'skillUpdateReach'>) {
    return this.updates.reach(skills);
  }

  @Route(api.skillUpdate)
  update(request: UpdateRequest, { user }: Caller) {
    return this.updates.update(request, user.username);
  }

  @Route(api.skillUpdateAll)
  updateAll({ skills }: In<'skillUpdateAll'>, { user }: Caller) {
    return this.updates.updateAll(skills, user.username);
  }
}
