import { Not, type EntityManager } from 'typeorm';
import { HubError } from '@skillhub/contract';
import { nameKey } from '@skillhub/core';
import { UserEntity } from './auth.entities';

export const NOT_REMOVED = { state: Not('removed' as const) };

export async function userWithId(manager: EntityManager, id: number): Promise<UserEntity> {
  const row = await manager.findOneBy(UserEntity, { id, ...NOT_REMOVED });
  if (row) return row;
  throw new HubError('NOT_FOUND', `There is no user with id ${id}.`, { hint: 'They may have been removed.' });
}

export const userNamed = (manager: EntityManager, username: string): Promise<UserEntity | null> =>
  manager.findOneBy(UserEntity, { nameKey: nameKey(username.trim()) });

export const isoOrNull = (time: number | null) => (time === null ? null : new Date(time).toISOString());
