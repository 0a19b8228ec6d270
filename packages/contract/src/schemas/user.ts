import { Type, type Static } from '@sinclair/typebox';
import { LIMITS } from '../limits';
import { Id, IsoTime, oneOf, Title } from './common';

export const Role = oneOf('admin', 'operator', 'member');
export type Role = Static<typeof Role>;

export const User = Type.Object({ id: Id, username: Type.String(), role: Role, createTime: IsoTime });
export type User = Static<typeof User>;

export const Password = Type.String({ minLength: LIMITS.passwordChars, maxLength: 1024 });
export const NewUser = Type.Object({ username: Title, password: Password, role: Role });
export type NewUser = Static<typeof NewUser>;
