import type { Api, Envelope, InputOf, ReplyOf } from '@skillhub/contract';
import { token } from '../session';
import { unreachable, unwrap } from './problem';

type Route = Api[keyof Api];
type Method = Route['method'];
type Routes<M extends Method> = { [R in Extract<Route, { method: M }> as R['path']]: R };

const client =
  <Table extends Record<keyof Table, Route>>(method: Method) =>
  <Path extends keyof Table & string>(path: Path, input: InputOf<Table[Path]> & object) =>
    request<ReplyOf<Table[Path]>>(method, path, input);

/** Both resolve to the envelope's `data`, and reject with a `ProblemError`. */
export const get = client<Routes<'GET'>>('GET');
export const post = client<Routes<'POST'>>('POST');

async function request<Data>(method: Method, path: string, input: object): Promise<Data> {
  const sentWith = token.value;
  const headers = { 'Content-Type': 'application/json', ...(sentWith && { Authorization: `Bearer ${sentWith}` }) };
  const reply =
    method === 'GET'
      ? fetch(path + queryString(input), { headers })
      : fetch(path, { method, headers, body: JSON.stringify(input) });
  const envelope: Envelope<Data> | undefined = await reply.then((response) => response.json()).catch(() => undefined);
  // A proxy's own error page is no envelope.
  if (!envelope?.code) throw unreachable();
  if (envelope.code !== 1000 && envelope.error === 'UNAUTHENTICATED' && token.value === sentWith) token.value = '';
  return unwrap(envelope);
}

function queryString(input: object): string {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}
