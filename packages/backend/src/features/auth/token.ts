import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { roleAllows, type Role } from '@skillhub/contract';
import { sha256 } from '@skillhub/core';
import { TokenEntity } from './auth.entities';

const PREFIX = { login: 'shs_', api: 'sht_' };

export async function issueToken(
  manager: EntityManager,
  grant: Pick<TokenEntity, 'userId' | 'kind' | 'name' | 'role' | 'expiresAt'>,
): Promise<{ id: number; token: string }> {
  const token = PREFIX[grant.kind] + randomBytes(32).toString('base64url');
  const row = { ...grant, hash: sha256(token), ending: token.slice(-4), createTime: Date.now() };
  return { id: (await manager.save(TokenEntity, row)).id, token };
}

export const lowerRole = (one: Role, other: Role): Role => (roleAllows(one, other) ? other : one);
