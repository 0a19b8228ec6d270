import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { LoginService } from './login.service';
import { PasswordService } from './password.service';
import { UserService } from './user.service';

@ApiController()
export class AuthController {
  @Inject() private users!: UserService;
  @Inject() private logins!: LoginService;
  @Inject() private passwords!: PasswordService;

  @Route(api.authStatus)
  status() {
    return { needsSetup: this.users.setupToken !== undefined };
  }

  @Route(api.setup)
  async setup({ setupToken, password }: In<'setup'>, { ip }: Caller) {
    return { token: await this.logins.admit(await this.users.setUp(setupToken, password), ip) };
  }

  @Route(api.login)
  async login({ username, password }: In<'login'>, { ip }: Caller) {
    return { token: await this.logins.logIn(username, password, ip) };
  }

  @Route(api.logout)
  logout({ everywhere }: In<'logout'>, caller: Caller) {
    return this.logins.logOut(caller, everywhere);
  }

  @Route(api.person)
  person(_: In<'person'>, { user }: Caller) {
    return user;
  }

  @Route(api.passwordChange)
  changePassword({ current, password }: In<'passwordChange'>, caller: Caller) {
    return this.passwords.changeOwn(caller, current, password);
  }
}
