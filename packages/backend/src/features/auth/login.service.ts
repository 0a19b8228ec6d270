import { Inject, Singleton } from '@midwayjs/core';
import { LessThan } from 'typeorm';
import { HubError } from '@skillhub/contract';
import { nameKey, sha256 } from '@skillhub/core';
import { ACTORS, AuditLog } from '../../platform/audit-log';
import { Database } from '../../platform/database/database';
import type { Caller } from '../../platform/http/route';
import { AccessLedger } from './access-ledger';
import { TokenEntity, UserEntity } from './auth.entities';
import { GuessLimiter } from './guess-limiter';
import { checkPassword } from './password';
import { issueToken } from './token';
import { userNamed } from './user-rows';

const LIFETIME_MS = 30 * 24 * 3600 * 1000;

@Singleton()
export class LoginService {
  @Inject() private database!: Database;
  @Inject() private ledger!: AccessLedger;
  @Inject() private audit!: AuditLog;
  private readonly guesses = new GuessLimiter();

  async logIn(username: string, password: string, ip: string): Promise<string> {
    const user = await this.database.run((manager) => userNamed(manager, username));
    // With the hash in the key, a new password lifts the block that forgetting the old one earned.
    const key = sha256(`${ip} ${nameKey(username.trim())} ${user?.passwordHash}`);
    const right = await this.guesses.attempt(key, ip, () => checkPassword(password, user?.passwordHash));
    if (right && user?.state === 'active') return this.admit(user, ip);
    // A name that is nobody's may be a password typed in the wrong field.
    const subject = user?.username ?? '';
    await this.audit.record(ACTORS.stranger, [{ action: 'login.refuse', subject, detail: ip }]);
    if (!right) throw badCredentials();
    throw new HubError('USER_DISABLED', 'This account is disabled.', { hint: 'Ask an admin to enable it.' });
  }

  /** Gives a token to a user who has proved their password, unless it changed or they were shut out meanwhile. */
  admit({ id, username, passwordHash }: UserEntity, ip: string): Promise<string> {
    return this.ledger.grant(username, async (manager, record) => {
      if (!(await manager.existsBy(UserEntity, { id, passwordHash, state: 'active' }))) throw badCredentials();
      const now = Date.now();
      await manager.update(UserEntity, { id }, { lastLoginAt: now });
      await manager.delete(TokenEntity, { kind: 'login', expiresAt: LessThan(now) });
      await record({ action: 'login.start', subject: username, detail: ip });
      // A log-in has no limit of its own, so it follows its user's role up as well as down.
      const grant = { userId: id, kind: 'login', name: '', role: 'admin', expiresAt: now + LIFETIME_MS } as const;
      return (await issueToken(manager, grant)).token;
    });
  }

  logOut({ user, tokenHash, ip }: Caller, everywhere = false): Promise<void> {
    return this.ledger.change(user.username, async (manager, record) => {
      await manager.delete(TokenEntity, everywhere ? { userId: user.id, kind: 'login' } : { hash: tokenHash });
      await record({ action: everywhere ? 'login.endAll' : 'login.end', subject: user.username, detail: ip });
    });
  }
}

const badCredentials = () => new HubError('BAD_CREDENTIALS', 'The user name or the password is wrong.');
