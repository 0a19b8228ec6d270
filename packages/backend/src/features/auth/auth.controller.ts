import { Inject } from '@midwayjs/core';
import { api, type In, type NewUser } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { SessionService } from './session.service';
import { UserService } from './user.service';

@ApiController()
export class AuthController {
  @Inject() private users!: UserService;
  @Inject() private sessions!: SessionService;

  @Route(api.authStatus)
  status() {
    return { needsSetup: this.users.setupToken !== undefined };
  }

  @Route(api.setup)
  async setup({ setupToken, password }: In<'setup'>) {
    return { token: await this.sessions.issueToken(await this.users.setUp(setupToken, password)) };
  }

  @Route(api.login)
  async login({ username, password }: In<'login'>, { ip }: Caller) {
    return { token: await this.sessions.logIn(username, password, ip) };
  }

  @Route(api.logout)
  logout({ everywhere }: In<'logout'>, caller: Caller) {
    return this.sessions.logOut(caller, everywhere);
  }

  @Route(api.person)
  person(_: In<'person'>, { user }: Caller) {
    return user;
  }

  @Route(api.userAdd)
  async addUser(user: NewUser) {
    return { id: (await this.users.add(user)).id };
  }

  @Route(api.userList)
  listUsers() {
    return this.users.list();
  }
}
