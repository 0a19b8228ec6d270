import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

const GLOBAL_V6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');
/** Azure's host agent, which is the one such service at a public address. */
const AZURE_HOST = '168.63.129.16';

/** An IPv4 address that is dressed as IPv6 is given as itself. Gives nothing for a name. */
export function addressOf(host: string): Address | undefined {
  if (!isIP(host)) return undefined;
  // ipaddr.js would take `::1.2.3.4` for a mapped address, which it is not.
  return ipaddr.process(
    host.includes(':') ? new URL(`http://[${host.replace(/%.*/, '')}]`).hostname.slice(1, -1) : host,
  );
}

export const isInside = (address: Address, range: [Address, number]): boolean =>
  address.kind() === range[0].kind() && address.match(range);

/** `unicast` for an address of the public internet, else the name of its special range. */
export function rangeOf(address: Address): string {
  if (isInside(address, NAT64)) return rangeOf(ipaddr.fromByteArray(address.toByteArray().slice(12)));
  const range = address.range();
  const isUnassigned = address.kind() === 'ipv6' && !isInside(address, GLOBAL_V6);
  return range === 'unicast' && (isUnassigned || address.toString() === AZURE_HOST) ? 'reserved' : range;
}

/** A URL's host in the one form that is compared: lower case, ASCII, with no brackets or last dot. */
export function hostOf({ hostname }: URL): string {
  const host = hostname.replace(/^\[|\]$|\.$/g, '');
  return addressOf(host)?.toString() ?? host;
}

export const withPort = (host: string, port: number): string => `${host.includes(':') ? `[${host}]` : host}:${port}`;
