import { Type, type Static } from '@sinclair/typebox';
import { LIMITS } from '../limits';
import { Id, IsoTime, Moment, nullable, oneOf, Title } from './common';

export const Role = oneOf('admin', 'operator', 'member');
export type Role = Static<typeof Role>;

export const User = Type.Object({ id: Id, username: Type.String(), role: Role, createTime: IsoTime });
export type User = Static<typeof User>;

export const Password = Type.String({ minLength: LIMITS.passwordChars, maxLength: 1024 });
export const NewUser = Type.Object({ username: Title, password: Password, role: Role });
export type NewUser = Static<typeof NewUser>;

/** A user as the list of users shows them. */
export const Account = Type.Composite([
  User,
  Type.Object({ disabled: Type.Boolean(), lastLoginAt: nullable(IsoTime) }),
]);
export type Account = Static<typeof Account>;

export const UserPatch = Type.Object({ id: Id, role: Type.Optional(Role), disabled: Type.Optional(Type.Boolean()) });
export type UserPatch = Static<typeof UserPatch>;

export const NewApiToken = Type.Object({
  name: Title,
  role: Type.Optional(Role),
  expiresAt: Type.Optional(Moment),
});
export type NewApiToken = Static<typeof NewApiToken>;

export const ApiToken = Type.Object({
  id: Id,
  name: Type.String(),
  userId: Id,
  owner: Type.String(),
  /** What it acts as now: the lower of its own role and its owner's. */
  role: Role,
  state: oneOf('active', 'expired', 'suspended'),
  ending: Type.String({ description: 'Its last four characters' }),
  createTime: IsoTime,
  expiresAt: nullable(IsoTime),
  lastUsedAt: nullable(IsoTime),
});
export type ApiToken = Static<typeof ApiToken>;
