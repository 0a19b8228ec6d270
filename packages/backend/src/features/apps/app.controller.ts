import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { AppService } from './app.service';
import { ProfileService } from './profile.service';

@ApiController()
export class AppController {
  @Inject() private apps!: AppService;
  @Inject() private profiles!: ProfileService;

  @Route(api.appList)
  list() {
    return this.apps.list();
  }

  @Route(api.appMatrix)
  matrix({ app, changes = {} }: In<'appMatrix'>) {
    return this.profiles.matrix(app, changes);
  }

  @Route(api.appSave)
  save(draft: In<'appSave'>, { user }: Caller) {
    return this.profiles.save(draft, user.username);
  }

  @Route(api.appBind)
  bind({ app }: In<'appBind'>, { user }: Caller) {
    return this.apps.bind(app, user.username);
  }
}
