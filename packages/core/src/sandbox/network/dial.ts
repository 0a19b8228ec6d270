import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { request as plainRequest, type IncomingMessage } from 'node:http';
import { request as secureRequest } from 'node:https';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { getProxyForUrl } from 'proxy-from-env';
import { hostOf, withPort } from './addresses';
import { isLoopback, type Policy, type Target } from './policy';

/** The grant does not allow it. The message says why. */
export class Refusal extends Error {}

/** Connects to a target if the policy allows it, and only at an address that the policy has seen. */
export async function dial(target: Target, policy: Policy, signal: AbortSignal): Promise<Socket> {
  const { host, port } = target;
  if (!policy.covers(target)) throw new Refusal("it is not in this agent's network grant. An admin can add it");
  const addresses = policy.names(target) ? undefined : await admitted(target, policy);

  const upstream = !isLoopback(host) && getProxyForUrl(`${port === 80 ? 'http' : 'https'}://${withPort(host, port)}`);
  // Given the name, that proxy would look it up again, and could get another answer.
  if (upstream) return tunnel(upstream, withPort(addresses?.[0] ?? host, port), signal);

  const checked: LookupFunction | undefined =
    addresses &&
    ((_, __, done) =>
      done(
        null,
        addresses.map((address) => ({ address, family: isIP(address) })),
      ));
  const socket = connect({ host, port, lookup: checked, autoSelectFamily: true, allowHalfOpen: true, noDelay: true });
  await once(socket, 'connect', { signal }).catch((error: unknown) => {
    socket.destroy();
    throw error;
  });
  return socket;
}

async function admitted({ host, port }: Target, policy: Policy): Promise<string[]> {
  const found = isIP(host)
    ? [host]
    : (await lookup(host, { all: true, verbatim: false })).map(({ address }) => address);
  const addresses = found.filter((address) => policy.admits(address, port));
  if (addresses.length) return addresses;
  throw new Refusal(
    'it is a private or special address, which a wildcard does not cover. An admin can grant it by name',
  );
}

/** Through the proxy that the server itself must use. No message tells of it, since its URL may hold a password. */
async function tunnel(upstream: string, authority: string, signal: AbortSignal): Promise<Socket> {
  const url = URL.parse(upstream);
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error("the server's own proxy is not an HTTP proxy");
  const login = Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString('base64');
  const headers = { host: authority, ...(url.username && { 'proxy-authorization': `Basic ${login}` }) };
  const [send, host] = [url.protocol === 'https:' ? secureRequest : plainRequest, hostOf(url)];
  const options = { host, port: url.port, servername: isIP(host) ? '' : host, agent: false, headers, signal };
  const asked = send({ ...options, method: 'CONNECT', path: authority }).end();
  const [reply, socket, head] = (await once(asked, 'connect').catch(() => {
    throw new Error("the server's own proxy did not answer");
  })) as [IncomingMessage, Socket, Buffer];
  if (reply.statusCode !== 200) {
    socket.destroy();
    throw new Error(`the server's own proxy answered ${reply.statusCode}`);
  }
  socket.unshift(head);
  return socket;
}
