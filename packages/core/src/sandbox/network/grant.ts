import { isIP, isIPv4, isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';
import { HubError } from '@skillhub/contract';
import { addressOf, hostOf, rangeOf, withPort } from './addresses';

/** `host` is a name, an address, `*`, `*.name` or a range. Without a port, any is allowed. */
export interface Rule {
  host: string;
  port?: number;
}

const MAX_ENTRIES = 200;
const HINT = 'Write it like api.example.com, *.example.com, example.com:8443, 10.0.0.5 or 10.0.0.0/24.';
const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const NAME = /^(?=.{1,253}$)[\w-]{1,63}(?:\.[\w-]{1,63})*$/;

/** The entries in their normal form. Throws `VALIDATION` for one that cannot be read. */
export function readGrant(entries: readonly string[]): string[] {
  const rules = entries.flatMap(wordsOf).map(readRule);
  const grant = [...new Set(rules.map(({ host, port }) => (port ? withPort(host, port) : host)))];
  if (grant.length > MAX_ENTRIES) throw new HubError('VALIDATION', `A grant may name ${MAX_ENTRIES} hosts.`);
  return grant;
}

/** A pasted list is split, but not at a comma in a URL's path. */
const wordsOf = (entry: string) =>
  entry
    .normalize('NFKC')
    .split(/[\s"'`<>“”]+|[,;、](?=\w+:\/\/)/)
    .flatMap((word) => (/[^/]\/(?!\d*(?:[,;、]|$))/.test(word) ? word : word.split(/[,;、]/)))
    .filter(Boolean);

export function readRule(word: string): Rule {
  const [, start = '', bits, rangePort] = /^([\da-f.:]+)\/(\d+)(:\d+)?$/i.exec(word) ?? [];
  if (isIP(start) && rangePort) throw unreadable(word, 'is a range, which cannot have a port');
  if (isIP(start)) return { host: readRange(start, Number(bits)) };

  // A password in a pasted URL goes no further than this.
  const place = word
    .replace(SCHEME, '')
    .replace(/[/?#\\].*/s, '')
    .replace(/^.*@/s, '');
  const [, typed = '', digits] = isIPv6(place) ? [place, `[${place}]`] : (/^(.*?)(?::(\d+))?$/s.exec(place) ?? []);
  const port = digits === undefined ? undefined : Number(digits);
  if (port === 0 || (port ?? 0) > 65535) throw unreadable(place, 'has a port that is not between 1 and 65535');
  if (typed === '*') return { host: typed, port };

  const name = typed.replace(/^\*?\./, '');
  const isWildcard = name !== typed;
  if (name.includes('*')) throw unreadable(place, 'has a * that is not its whole first part');
  const url = /^[^:]+$|^\[.*\]$/.test(name) ? URL.parse(`http://${name}`) : null;
  const host = url ? hostOf(url) : '';
  if (!(isIP(host) ? !isWildcard : NAME.test(host))) throw unreadable(place, 'is not a host name or an address');
  // Programs disagree on what 010.0.0.1 means, and 8080 was more likely meant as a port.
  if (isIPv4(host) && !name.startsWith('[') && name.replace(/\.$/, '') !== host)
    throw unreadable(place, 'is not an address of four plain numbers');
  return { host: isWildcard ? `*.${host}` : host, port };
}

/** One that took in private addresses along with public ones would be a wildcard that opens them. */
function readRange(start: string, bits: number): string {
  const range = `${start}/${bits}`;
  const family = isIPv4(start) ? ipaddr.IPv4 : ipaddr.IPv6;
  if (!family.isValidCIDR(range) || addressOf(start)?.kind() !== family.parse(start).kind())
    throw unreadable(range, 'is not a range of addresses');
  const [first, last] = [family.networkAddressFromCIDR(range), family.broadcastAddressFromCIDR(range)];
  if (bits < 7 || rangeOf(first) !== rangeOf(last))
    throw unreadable(range, 'is too wide. For any public host, write *');
  return `${first.toString()}/${bits}`;
}

const unreadable = (entry: string, fault: string) =>
  new HubError('VALIDATION', `"${entry}" in the network grant ${fault}.`, { hint: HINT });
