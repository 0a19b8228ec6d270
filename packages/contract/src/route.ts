import type { Static, TSchema } from '@sinclair/typebox';
import type { Role } from './schemas/user';

/** The least role that may call a route, or `open` for no token at all. */
export type Access = Role | 'open';

export interface RouteSpec<Input extends TSchema = TSchema, Reply extends TSchema = TSchema> {
  method: 'GET' | 'POST';
  path: string;
  access: Access;
  /** Closed to API tokens, so that one cannot be traded for another credential. */
  loginOnly?: boolean;
  /** The query of a GET, or the JSON body of a POST. */
  input: Input;
  /** The envelope's `data`. */
  reply: Reply;
  /** An `upload` takes files as its body, and its input from the query. A `download` succeeds with a file. */
  transfer?: 'upload' | 'download';
}

export type InputOf<Route extends RouteSpec> = Static<Route['input']>;
export type ReplyOf<Route extends RouteSpec> = Static<Route['reply']>;

const RANK: Record<Access, number> = { open: 0, member: 1, operator: 2, admin: 3 };

export function roleAllows(role: Role, access: Access): boolean {
  return RANK[role] >= RANK[access];
}
