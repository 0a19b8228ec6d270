import { Inject } from '@midwayjs/core';
import { api, type In, type NewApiToken } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { ApiTokenService } from './api-token.service';

@ApiController()
export class ApiTokenController {
  @Inject() private tokens!: ApiTokenService;

  @Route(api.apiTokenAdd)
  add(request: NewApiToken, caller: Caller) {
    return this.tokens.add(caller, request);
  }

  @Route(api.apiTokenList)
  list(_: In<'apiTokenList'>, { user }: Caller) {
    return this.tokens.list(user.id);
  }

  @Route(api.apiTokenListAll)
  listAll() {
    return this.tokens.list();
  }

  @Route(api.apiTokenRevoke)
  revoke({ id }: In<'apiTokenRevoke'>, caller: Caller) {
    return this.tokens.revoke(caller, id);
  }
}
