import { Inject, Singleton } from '@midwayjs/core';
import { HubError, LIMITS, roleAllows, type ApiToken, type NewApiToken } from '@skillhub/contract';
import { nameKey } from '@skillhub/core';
import { Database } from '../../platform/database/database';
import type { Session } from '../../platform/http/route';
import { readMoment } from '../../platform/validator';
import { AccessLedger } from './access-ledger';
import { TokenEntity, UserEntity } from './auth.entities';
import { issueToken, lowerRole } from './token';
import { isoOrNull, NOT_REMOVED, userWithId } from './user-rows';

/** Tokens for scripts. One acts as its owner, and never gains from the owner's later promotion. */
@Singleton()
export class ApiTokenService {
  @Inject() private database!: Database;
  @Inject() private ledger!: AccessLedger;

  add(by: Session, request: NewApiToken): Promise<{ id: number; token: string }> {
    const [name, role, userId] = [request.name.trim(), request.role ?? by.user.role, by.user.id];
    const expiresAt = request.expiresAt ? readMoment('expiresAt', request.expiresAt) : null;
    if (expiresAt !== null && expiresAt <= Date.now())
      throw new HubError('VALIDATION', '"expiresAt" is in the past.', { hint: 'Give a later time, or none.' });
    if (!roleAllows(by.user.role, role))
      throw new HubError('FORBIDDEN', `A token cannot have the ${role} role, as yours is ${by.user.role}.`, {
        hint: 'Choose your role or a lower one.',
      });
    return this.ledger.grant(by, async (manager, record) => {
      const others = await manager.findBy(TokenEntity, { userId, kind: 'api' });
      if (others.some((other) => nameKey(other.name) === nameKey(name)))
        throw new HubError('NAME_TAKEN', `You already have a token named "${name}".`, {
          hint: 'Choose another name, or revoke that one.',
        });
      if (others.length >= LIMITS.apiTokens)
        throw new HubError('TOO_LARGE', `You have ${LIMITS.apiTokens} tokens, which is the limit.`, {
          hint: 'Revoke one that you no longer use.',
        });
      await record({ action: 'token.add', subject: name, detail: role });
      return issueToken(manager, { userId, kind: 'api', name, role, expiresAt });
    });
  }

  /** One user's, or everyone's. Newest first. */
  list(userId?: number): Promise<ApiToken[]> {
    return this.database.run(async (manager) => {
      const owners = new Map((await manager.findBy(UserEntity, NOT_REMOVED)).map((user) => [user.id, user]));
      const where = { kind: 'api', ...(userId !== undefined && { userId }) } as const;
      return (await manager.find(TokenEntity, { where, order: { id: 'DESC' } })).flatMap((token) => {
        const owner = owners.get(token.userId);
        return owner ? describe(token, owner) : [];
      });
    });
  }

  /** To anyone but an admin, another's token looks like one that does not exist. */
  revoke(by: Session, id: number): Promise<void> {
    return this.ledger.change(by, async (manager, record) => {
      const token = await manager.findOneBy(TokenEntity, { id, kind: 'api' });
      if (!token || (token.userId !== by.user.id && by.user.role !== 'admin'))
        throw new HubError('NOT_FOUND', `You have no token with id ${id}.`, { hint: 'It may have been revoked.' });
      await manager.delete(TokenEntity, { id });
      const detail = token.userId === by.user.id ? '' : (await userWithId(manager, token.userId)).username;
      await record({ action: 'token.revoke', subject: token.name, detail });
    });
  }
}

function describe(token: TokenEntity, owner: UserEntity): ApiToken {
  const { id, name, userId, ending, expiresAt } = token;
  const unexpired = owner.state === 'active' ? 'active' : 'suspended';
  return {
    id,
    name,
    userId,
    owner: owner.username,
    role: lowerRole(token.role, owner.role),
    state: (expiresAt ?? Infinity) < Date.now() ? 'expired' : unexpired,
    ending,
    createTime: new Date(token.createTime).toISOString(),
    expiresAt: isoOrNull(expiresAt),
    lastUsedAt: isoOrNull(token.lastUsedAt),
  };
}
