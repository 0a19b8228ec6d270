import { Type, type TSchema } from '@sinclair/typebox';
import type { Access, RouteSpec } from '../route';

export const { Array: List, Boolean: Flag, Composite: Both, Integer, Object: Fields, Optional, String: Text } = Type;

const route =
  <Method extends RouteSpec['method']>(method: Method) =>
  <const Path extends string, Input extends TSchema, Reply extends TSchema>(
    path: Path,
    access: Access,
    input: Input,
    reply: Reply,
  ) => ({ method, path, access, input, reply });
export const get = route('GET');
export const post = route('POST');
export const loginOnly = <Route extends RouteSpec>(spec: Route) => ({ ...spec, loginOnly: true });
