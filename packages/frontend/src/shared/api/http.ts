import type { Api, Envelope, InputOf, ReplyOf } from '@skillhub/contract';
import { token } from '../session';
import { brokenOff, unreachable, unwrap } from './problem';

type Route = Api[keyof Api];
type Method = Route['method'];
type Routes<M extends Method> = { [R in Extract<Route, { method: M }> as R['path']]: R };

const DOWNLOAD_START_MILLISECONDS = 60_000;

const client =
  <Table extends Record<keyof Table, Route>>(method: Method) =>
  <Path extends keyof Table & string>(path: Path, input: InputOf<Table[Path]> & object, signal?: AbortSignal) =>
    request<ReplyOf<Table[Path]>>(method, path, input, signal);

/** Both resolve to the envelope's `data`, and reject with a `ProblemError`. */
export const get = client<Routes<'GET'>>('GET');
export const post = client<Routes<'POST'>>('POST');

async function request<Data>(method: Method, path: string, input: object, signal?: AbortSignal): Promise<Data> {
  const sentWith = token.value;
  const envelope = await send(method, path, input, signal)
    .then((response) => response.json())
    .catch(() => undefined);
  return settle(envelope, sentWith);
}

/** Saves the file that a route replies with. */
export async function download<Path extends keyof Routes<'POST'>>(
  path: Path,
  input: InputOf<Routes<'POST'>[Path]> & object,
  filename: string,
): Promise<void> {
  const sentWith = token.value;
  const response = await send('POST', path, input).catch(() => undefined);
  if (!response?.ok) return settle(await response?.json().catch(() => undefined), sentWith);
  saveBlob(await response.blob().catch(() => Promise.reject(brokenOff())), filename);
}

export function saveBlob(blob: Blob, filename: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MILLISECONDS);
}

/** By XMLHttpRequest, because `fetch` does not say how much it has sent. */
export async function upload<Path extends keyof Routes<'POST'>>(
  path: Path,
  form: FormData,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
  query: object = {},
): Promise<ReplyOf<Routes<'POST'>[Path]>> {
  const [sentWith, transfer] = [token.value, new XMLHttpRequest()];
  transfer.open('POST', path + queryString(query));
  transfer.responseType = 'json';
  transfer.setRequestHeader('Authorization', `Bearer ${sentWith}`);
  transfer.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  signal.onabort = () => transfer.abort();
  if (!signal.aborted)
    await new Promise((ended) => {
      transfer.onloadend = ended;
      transfer.send(form);
    });
  return settle(transfer.response, sentWith);
}

function send(method: Method, path: string, input: object, signal?: AbortSignal): Promise<Response> {
  const headers = {
    'Content-Type': 'application/json',
    ...(token.value && { Authorization: `Bearer ${token.value}` }),
  };
  return method === 'GET'
    ? fetch(path + queryString(input), { headers, signal })
    : fetch(path, { method, headers, signal, body: JSON.stringify(input) });
}

function settle<Data>(envelope: Envelope<Data> | undefined, sentWith: string): Data {
  // A proxy's own error page is no envelope.
  if (!envelope?.code) throw unreachable();
  if (envelope.code !== 1000 && envelope.error === 'UNAUTHENTICATED' && token.value === sentWith) token.value = '';
  return unwrap(envelope);
}

function queryString(input: object): string {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}
