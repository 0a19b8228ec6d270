import { randomBytes } from 'node:crypto';
import { Inject, Singleton } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { LessThan } from 'typeorm';
import { HubError, roleAllows, type Access, type User } from '@skillhub/contract';
import { nameKey, sha256 } from '@skillhub/core';
import { Broadcaster } from '../../platform/broadcaster';
import { Database } from '../../platform/database/database';
import type { Session } from '../../platform/http/route';
import { TokenEntity } from './auth.entities';
import { UserService } from './user.service';

const LIFETIME_MS = 30 * 24 * 3600 * 1000;
const WINDOW_SECONDS = 5 * 60;

@Singleton()
export class SessionService {
  @Inject() private database!: Database;
  @Inject() private users!: UserService;
  @Inject() private broadcaster!: Broadcaster;

  private readonly failuresByUser = new RateLimiterMemory({ points: 10, duration: WINDOW_SECONDS });
  private readonly failuresByAddress = new RateLimiterMemory({ points: 100, duration: WINDOW_SECONDS });
  private readonly queues = new LRUCache<string, Mutex>({ max: 1000 });
  /** By token. It holds look-ups under way too, so that clearing it also forgets those. */
  private readonly sessions = new LRUCache<string, Promise<Session | undefined>>({ max: 10_000, ttl: 60_000 });

  /** Tries for one user go one by one: each is counted before it is checked, and a success wipes the count. */
  logIn(username: string, password: string, ip: string): Promise<string> {
    const key = `${ip} ${nameKey(username.trim())}`;
    const queue = this.queues.get(key) ?? new Mutex();
    this.queues.set(key, queue);
    return queue.runExclusive(async () => {
      await Promise.all([this.failuresByUser.consume(key), this.failuresByAddress.consume(ip)]).catch(tooManyTries);
      const user = await this.users.withCredentials(username, password);
      if (!user) throw new HubError('BAD_CREDENTIALS', 'The user name or the password is wrong.');
      await Promise.all([this.failuresByUser.delete(key), this.failuresByAddress.reward(ip)]);
      return this.issueToken(user);
    });
  }

  async issueToken(user: User): Promise<string> {
    const token = `shs_${randomBytes(32).toString('base64url')}`;
    await this.database.run(async (manager) => {
      await manager.delete(TokenEntity, { expiresAt: LessThan(Date.now()) });
      await manager.insert(TokenEntity, { hash: sha256(token), userId: user.id, expiresAt: Date.now() + LIFETIME_MS });
    });
    return token;
  }

  /** Revokes the token, or all of its user's, and closes their sockets. */
  async logOut({ user, tokenHash }: Session, everywhere = false): Promise<void> {
    await this.database.run((manager) =>
      manager.delete(TokenEntity, everywhere ? { userId: user.id } : { hash: tokenHash }),
    );
    this.sessions.clear();
    this.broadcaster.to(everywhere ? `user:${user.id}` : `token:${tokenHash}`).disconnectSockets(true);
  }

  /** The one check behind every route and socket event. The token may come bare or after `Bearer `. */
  async authorize(credential: unknown, access: Access): Promise<Session> {
    const token = typeof credential === 'string' ? credential.replace(/^Bearer +/i, '') : '';
    const session = token.length > 0 && token.length < 256 ? await this.sessionOf(token) : undefined;
    if (!session || session.expiresAt < Date.now())
      throw new HubError('UNAUTHENTICATED', 'You are not logged in, or your log-in has ended.', { hint: 'Log in.' });
    if (!roleAllows(session.user.role, access))
      throw new HubError('FORBIDDEN', `This needs the ${access} role, and yours is ${session.user.role}.`, {
        hint: 'Ask an admin.',
      });
    return session;
  }

  private sessionOf(token: string): Promise<Session | undefined> {
    let session = this.sessions.get(token);
    if (!session) {
      this.sessions.set(token, (session = this.lookUp(sha256(token))));
      session.catch(() => this.sessions.delete(token));
    }
    return session;
  }

  private async lookUp(tokenHash: string): Promise<Session | undefined> {
    const row = await this.database.run((manager) => manager.findOneBy(TokenEntity, { hash: tokenHash }));
    const user = row && (await this.users.withId(row.userId));
    return row && user ? { user, tokenHash, expiresAt: row.expiresAt } : undefined;
  }
}

function tooManyTries({ msBeforeNext }: RateLimiterRes): never {
  throw new HubError('RATE_LIMITED', 'There have been too many failed log-ins.', {
    hint: `Try again in ${Math.ceil(msBeforeNext / 1000)} seconds.`,
  });
}
