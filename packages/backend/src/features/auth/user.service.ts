import { randomBytes } from 'node:crypto';
import { Config, Inject, Singleton } from '@midwayjs/core';
import { HubError, type NewUser, type User } from '@skillhub/contract';
import { nameKey, sha256 } from '@skillhub/core';
import { Database, isDuplicate } from '../../platform/database/database';
import type { Settings } from '../../platform/settings';
import { UserEntity } from './auth.entities';
import { checkPassword, hashPassword } from './password';

@Singleton()
export class UserService {
  @Inject() private database!: Database;
  @Config('hub') private settings!: Settings;
  /** Set while there is no user: whoever holds it may choose the admin's password, once. */
  setupToken: string | undefined;

  async start(): Promise<void> {
    if (await this.database.run((manager) => manager.exists(UserEntity))) return;
    if (this.settings.adminPassword) await this.addAdmin(this.settings.adminPassword);
    else this.setupToken = randomBytes(24).toString('base64url');
  }

  async setUp(setupToken: string, password: string): Promise<User> {
    if (!this.setupToken || sha256(setupToken) !== sha256(this.setupToken))
      throw new HubError('SETUP_LINK_INVALID', 'This set-up link is not valid, or was already used.', {
        hint: 'Log in, or use the link that the server printed when it last started.',
      });
    const admin = await this.addAdmin(password);
    this.setupToken = undefined;
    return admin;
  }

  async add({ username: typed, password, role }: NewUser): Promise<User> {
    const username = typed.trim();
    const passwordHash = await hashPassword(password);
    const row = { username, nameKey: nameKey(username), passwordHash, role, createTime: Date.now() };
    try {
      return toUser(await this.database.run((manager) => manager.save(UserEntity, row)));
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      throw new HubError('NAME_TAKEN', `There is already a user named "${username}".`, {
        hint: 'Choose another name.',
      });
    }
  }

  async list(): Promise<User[]> {
    return (await this.database.run((manager) => manager.find(UserEntity, { order: { id: 'ASC' } }))).map(toUser);
  }

  async withId(id: number): Promise<User | undefined> {
    const row = await this.database.run((manager) => manager.findOneBy(UserEntity, { id }));
    return row ? toUser(row) : undefined;
  }

  async withCredentials(username: string, password: string): Promise<User | undefined> {
    const row = await this.database.run((manager) =>
      manager.findOneBy(UserEntity, { nameKey: nameKey(username.trim()) }),
    );
    return (await checkPassword(password, row?.passwordHash)) && row ? toUser(row) : undefined;
  }

  private addAdmin(password: string): Promise<User> {
    return this.add({ username: 'admin', password, role: 'admin' });
  }
}

function toUser({ id, username, role, createTime }: UserEntity): User {
  return { id, username, role, createTime: new Date(createTime).toISOString() };
}
