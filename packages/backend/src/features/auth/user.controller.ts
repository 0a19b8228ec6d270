import { Inject } from '@midwayjs/core';
import { api, type In, type NewUser, type UserPatch } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { PasswordService } from './password.service';
import { UserService } from './user.service';

@ApiController()
export class UserController {
  @Inject() private users!: UserService;
  @Inject() private passwords!: PasswordService;

  @Route(api.userAdd)
  async add(user: NewUser, caller: Caller) {
    return { id: (await this.users.add(caller, user)).id };
  }

  @Route(api.userList)
  list() {
    return this.users.list();
  }

  @Route(api.userUpdate)
  update(patch: UserPatch, caller: Caller) {
    return this.users.update(caller, patch);
  }

  @Route(api.userSetPassword)
  setPassword({ id, password }: In<'userSetPassword'>, caller: Caller) {
    return this.passwords.setFor(caller, id, password);
  }

  @Route(api.userDelete)
  remove({ id }: In<'userDelete'>, caller: Caller) {
    return this.users.remove(caller, id);
  }
}
