import { request as plainRequest, type IncomingMessage } from 'node:http';
import { request as secureRequest } from 'node:https';
import { json } from 'node:stream/consumers';
import { api, HubError, type Api, type Envelope, type In, type ReplyOf } from '@skillhub/contract';

export interface RemoteOptions {
  server: string;
  token?: string;
}

/** Calls a running server's POST routes by their names. It loads none of the server's code. */
export function hubClient({ server, token = '' }: RemoteOptions) {
  const base = server.trim().replace(/\/+$/, '');
  if (!/^https?:\/\/[^/]/i.test(base)) throw new Error(`The server's address must start with http:// or https://.`);
  // Not `fetch`, which gives up on a reply after five minutes.
  const send = /^https:/i.test(base) ? secureRequest : plainRequest;
  const headers = { authorization: token.trim(), 'content-type': 'application/json' };

  return async <Name extends keyof Api>(name: Name, input: In<Name>): Promise<ReplyOf<Api[Name]>> => {
    const reply = (await new Promise<IncomingMessage>((resolve, reject) => {
      send(base + api[name].path, { method: 'POST', headers }, resolve)
        .on('error', reject)
        .end(JSON.stringify(input));
    })
      .then(json)
      .catch((cause: Error) => {
        throw new Error(`No SkillHub answered at ${server}: ${cause.message}`, { cause });
      })) as Envelope<ReplyOf<Api[Name]>> | null;
    if (reply?.code === 1000) return reply.data;
    if (!reply?.error) throw new Error(`What answered at ${server} is not a SkillHub.`);
    throw new HubError(reply.error, reply.message, { hint: reply.hint });
  };
}
