import { request as plainRequest, type IncomingMessage } from 'node:http';
import { request as secureRequest } from 'node:https';
import { json } from 'node:stream/consumers';
import {
  api,
  HubError,
  type Api,
  type Envelope,
  type In,
  type LockFile,
  type ReplyOf,
  type RestoreResult,
} from '@skillhub/contract';

/** Has a running server do the restore, as the admin that the environment names. */
export async function restoreOnServer(server: string, lock: LockFile): Promise<RestoreResult[]> {
  const { SKILLHUB_TOKEN: given, SKILLHUB_ADMIN_PASSWORD: password } = process.env;
  if (given) return post(server, 'skillRestoreLock', lock, given);
  if (!password)
    throw new HubError('UNAUTHENTICATED', `It must go through the server at ${server}, which needs an admin.`, {
      hint: "Set SKILLHUB_TOKEN to an admin's API token, or set SKILLHUB_ADMIN_PASSWORD, or stop the server.",
    });
  const { token } = await post(server, 'login', { username: 'admin', password });
  try {
    return await post(server, 'skillRestoreLock', lock, token);
  } finally {
    await post(server, 'logout', {}, token).catch(() => {}); // The log-in also expires by itself.
  }
}

/** Not `fetch`, which gives up on a reply after five minutes. */
async function post<Name extends keyof Api>(
  server: string,
  name: Name,
  input: In<Name>,
  token = '',
): Promise<ReplyOf<Api[Name]>> {
  const send = server.startsWith('https:') ? secureRequest : plainRequest;
  const headers = { authorization: token, 'content-type': 'application/json' };
  const reply = (await new Promise<IncomingMessage>((resolve, reject) => {
    send(server.replace(/\/+$/, '') + api[name].path, { method: 'POST', headers }, resolve)
      .on('error', reject)
      .end(JSON.stringify(input));
  })
    .then(json)
    .catch((cause: Error) => {
      throw new Error(`No SkillHub answered at ${server}: ${cause.message}`, { cause });
    })) as Envelope<ReplyOf<Api[Name]>>;
  if (reply.code === 1000) return reply.data;
  throw new HubError(reply.error, reply.message, { hint: reply.hint });
}
