import { Inject, Singleton } from '@midwayjs/core';
import { Not } from 'typeorm';
import { api, HubError } from '@skillhub/contract';
import { ACTORS } from '../../platform/audit-log';
import { Database } from '../../platform/database/database';
import type { Caller, Session } from '../../platform/http/route';
import { validate } from '../../platform/validator';
import { AccessLedger } from './access-ledger';
import { TokenEntity, UserEntity } from './auth.entities';
import { GuessLimiter } from './guess-limiter';
import { checkPassword, hashPassword } from './password';
import { userWithId } from './user-rows';

/** A new password ends its user's log-ins, but for the one that set it. API tokens go on working. */
@Singleton()
export class PasswordService {
  @Inject() private database!: Database;
  @Inject() private ledger!: AccessLedger;
  private readonly guesses = new GuessLimiter();

  async changeOwn(caller: Caller, current: string, password: string): Promise<void> {
    const { id, passwordHash } = await this.database.run((manager) => userWithId(manager, caller.user.id));
    if (!(await this.guesses.attempt(passwordHash, caller.ip, () => checkPassword(current, passwordHash))))
      throw new HubError('WRONG_PASSWORD', 'That is not your current password.', {
        hint: 'If you have forgotten it, an admin can set a new one.',
      });
    await this.store(caller, id, password, 'password.change');
  }

  async setFor(caller: Caller, id: number, password: string): Promise<void> {
    if (id === caller.user.id)
      throw new HubError('VALIDATION', 'Changing your own password needs the current one.', {
        hint: `Use your account page, or ${api.passwordChange.path}.`,
      });
    await this.store(caller, id, password, 'password.set');
  }

  /** For whoever can run commands on the server's machine. */
  async reset(id: number, password: string): Promise<void> {
    validate(api.userSetPassword.input, { id, password });
    await this.store(ACTORS.command, id, password, 'password.set');
  }

  private async store(by: Session | string, id: number, password: string, action: 'password.change' | 'password.set') {
    const passwordHash = await hashPassword(password);
    const kept = typeof by === 'string' ? '' : by.tokenHash;
    await this.ledger.change(by, async (manager, record) => {
      const { username } = await userWithId(manager, id);
      await manager.update(UserEntity, { id }, { passwordHash });
      await manager.delete(TokenEntity, { userId: id, kind: 'login', hash: Not(kept) });
      await record({ action, subject: username });
    });
  }
}
