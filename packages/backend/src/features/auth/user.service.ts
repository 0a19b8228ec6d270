import { randomBytes } from 'node:crypto';
import { Config, Inject, Singleton } from '@midwayjs/core';
import { Not, type EntityManager } from 'typeorm';
import { HubError, type Account, type NewUser, type UserPatch } from '@skillhub/contract';
import { nameKey, sha256 } from '@skillhub/core';
import { ACTORS } from '../../platform/audit-log';
import { Database } from '../../platform/database/database';
import type { Session } from '../../platform/http/route';
import type { Settings } from '../../platform/settings';
import { AccessLedger } from './access-ledger';
import { TokenEntity, UserEntity } from './auth.entities';
import { hashPassword } from './password';
import { isoOrNull, NOT_REMOVED, userNamed, userWithId } from './user-rows';

@Singleton()
export class UserService {
  @Inject() private database!: Database;
  @Inject() private ledger!: AccessLedger;
  @Config('hub') private settings!: Settings;
  /** Set while there is no user: whoever holds it may choose the admin's password, once. */
  setupToken: string | undefined;

  async start(): Promise<void> {
    if (await this.database.run((manager) => manager.exists(UserEntity))) return;
    if (this.settings.adminPassword) await this.addAdmin(this.settings.adminPassword);
    else this.setupToken = randomBytes(24).toString('base64url');
  }

  async setUp(setupToken: string, password: string): Promise<UserEntity> {
    if (!this.setupToken || sha256(setupToken) !== sha256(this.setupToken))
      throw new HubError('SETUP_LINK_INVALID', 'This set-up link is not valid, or was already used.', {
        hint: 'Log in, or use the link that the server printed when it last started.',
      });
    const admin = await this.addAdmin(password);
    this.setupToken = undefined;
    return admin;
  }

  async list(): Promise<Account[]> {
    const query = { where: NOT_REMOVED, order: { id: 'ASC' } } as const;
    return (await this.database.run((manager) => manager.find(UserEntity, query))).map(toAccount);
  }

  async named(username: string): Promise<Account | undefined> {
    const row = await this.database.run((manager) => userNamed(manager, username));
    return row ? toAccount(row) : undefined;
  }

  async add(by: Session | string, { username: typed, password, role }: NewUser): Promise<UserEntity> {
    const username = typed.trim();
    const key = nameKey(username);
    if (key.startsWith('agent ') || Object.values(ACTORS).includes(key))
      throw nameTaken(`In history and the audit log, "${username}" would read as an agent or as the server.`);
    const passwordHash = await hashPassword(password);
    return this.ledger.grant(by, async (manager, record) => {
      if (await userNamed(manager, username)) throw nameTaken(`There is already a user named "${username}".`);
      await record({ action: 'user.add', subject: username, detail: role });
      const row = { username, nameKey: key, passwordHash, role, state: 'active', createTime: Date.now() } as const;
      return manager.save(manager.create(UserEntity, row));
    });
  }

  /** Disabling ends the user's log-ins, and suspends their API tokens. */
  update(by: Session, { id, role, disabled }: UserPatch): Promise<void> {
    if (role === undefined && disabled === undefined)
      throw new HubError('VALIDATION', '"role" or "disabled" is required.');
    return this.ledger.change(by, async (manager, record) => {
      const user = await userWithId(manager, id);
      const subject = user.username;
      if (disabled || (role && role !== 'admin')) await assertNotLastAdmin(manager, user);
      if (role && role !== user.role) {
        await manager.update(UserEntity, { id }, { role });
        await record({ action: 'user.role', subject, detail: `${user.role} → ${role}` });
      }
      if (disabled === undefined || disabled === (user.state === 'disabled')) return;
      await manager.update(UserEntity, { id }, { state: disabled ? 'disabled' : 'active' });
      await manager.delete(TokenEntity, { userId: id, kind: 'login' });
      await record({ action: disabled ? 'user.disable' : 'user.enable', subject });
    });
  }

  remove(by: Session, id: number): Promise<void> {
    return this.ledger.change(by, async (manager, record) => {
      const user = await userWithId(manager, id);
      await assertNotLastAdmin(manager, user);
      await manager.update(UserEntity, { id }, { state: 'removed', nameKey: null, passwordHash: '' });
      await manager.delete(TokenEntity, { userId: id });
      await record({ action: 'user.remove', subject: user.username, detail: user.role });
    });
  }

  private addAdmin(password: string): Promise<UserEntity> {
    return this.add(ACTORS.server, { username: 'admin', password, role: 'admin' });
  }
}

async function assertNotLastAdmin(manager: EntityManager, { id, username }: UserEntity): Promise<void> {
  if (await manager.existsBy(UserEntity, { id: Not(id), role: 'admin', state: 'active' })) return;
  throw new HubError('LAST_ADMIN', `"${username}" is the last active admin.`, {
    hint: 'Make someone else an admin first.',
  });
}

const nameTaken = (message: string) => new HubError('NAME_TAKEN', message, { hint: 'Choose another name.' });

function toAccount({ id, username, role, state, createTime, lastLoginAt }: UserEntity): Account {
  const times = { createTime: new Date(createTime).toISOString(), lastLoginAt: isoOrNull(lastLoginAt) };
  return { id, username, role, disabled: state === 'disabled', ...times };
}
