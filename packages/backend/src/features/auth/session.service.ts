import { Inject, Singleton } from '@midwayjs/core';
import { LRUCache } from 'lru-cache';
import { HubError, roleAllows, type Access, type Role } from '@skillhub/contract';
import { sha256 } from '@skillhub/core';
import { Database } from '../../platform/database/database';
import type { Session } from '../../platform/http/route';
import { logFault } from '../../platform/report-fault';
import { TokenEntity, type UserEntity } from './auth.entities';
import { lowerRole } from './token';

const LOOK_UP = `SELECT u.id, u.username, u.role, u.createTime, t.kind, t.role AS tokenRole, t.expiresAt
  FROM base_token t JOIN base_user u ON u.id = t.userId WHERE t.hash = ? AND u.state = 'active'`;

type Found = Pick<UserEntity, 'id' | 'username' | 'role' | 'createTime'> &
  Pick<TokenEntity, 'kind' | 'expiresAt'> & { tokenRole: Role };

/** Tells who a token stands for. */
@Singleton()
export class SessionService {
  @Inject() private database!: Database;
  /** By token. It holds look-ups under way too, so that clearing it also forgets those. */
  private readonly sessions = new LRUCache<string, Promise<Session | undefined>>({ max: 10_000, ttl: 60_000 });
  private epoch = 0;

  /** The one check behind every route and socket event. The token may come bare or after `Bearer `. */
  async authorize(credential: unknown, access: Access): Promise<Session> {
    const token = typeof credential === 'string' ? credential.replace(/^Bearer +/i, '') : '';
    const { epoch } = this;
    const session = token.length > 0 && token.length < 256 ? await this.sessionOf(token) : undefined;
    // A look-up that a change overtook may have read what was there before.
    return epoch === this.epoch ? admit(session, access) : this.authorize(token, access);
  }

  /** Asks the database, not the cache, whether a caller still has the role that they came with. */
  async confirm({ tokenHash, user }: Session): Promise<void> {
    admit(await this.lookUp(tokenHash), user.role);
  }

  forget(): void {
    this.epoch++;
    this.sessions.clear();
  }

  private sessionOf(token: string): Promise<Session | undefined> {
    let session = this.sessions.get(token);
    if (!session) {
      this.sessions.set(token, (session = this.lookUp(sha256(token))));
      session.then(
        (found) => found?.kind === 'api' && found.expiresAt > Date.now() && this.noteUse(found.tokenHash),
        () => this.sessions.delete(token),
      );
    }
    return session;
  }

  private async lookUp(tokenHash: string): Promise<Session | undefined> {
    const [row] = await this.database.read<Found>(LOOK_UP, [tokenHash]);
    if (!row) return undefined;
    const { id, username, role, createTime, kind, tokenRole, expiresAt } = row;
    const user = { id, username, role: lowerRole(role, tokenRole), createTime: new Date(createTime).toISOString() };
    return { user, kind, tokenHash, expiresAt: expiresAt ?? Infinity };
  }

  /** Once for each stay in the cache, so the last use is right to the minute and no request waits for a write. */
  private noteUse(hash: string): void {
    this.database
      .run((manager) => manager.update(TokenEntity, { hash }, { lastUsedAt: Date.now() }))
      .catch((error: unknown) => logFault("Noting a token's use", error));
  }
}

function admit(session: Session | undefined, access: Access): Session {
  if (session?.kind === 'api' && session.expiresAt < Date.now())
    throw new HubError('UNAUTHENTICATED', 'This API token has expired.', { hint: 'Log in, and make a new one.' });
  if (!session || session.expiresAt < Date.now())
    throw new HubError('UNAUTHENTICATED', 'You are not logged in, or your log-in has ended.', { hint: 'Log in.' });
  if (roleAllows(session.user.role, access)) return session;
  const whose = session.kind === 'api' ? "this token's" : 'yours';
  throw new HubError('FORBIDDEN', `This needs the ${access} role, and ${whose} is ${session.user.role}.`, {
    hint: 'Ask an admin.',
  });
}
