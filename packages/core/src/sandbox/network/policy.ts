import ipaddr from 'ipaddr.js';
import { addressOf, isInside, rangeOf, type Address } from './addresses';
import { readRule, type Rule } from './grant';

/** `host` is as `hostOf` gives it. */
export interface Target {
  host: string;
  port: number;
}

/** What a grant allows. It looks nothing up and connects to nothing. */
export class Policy {
  private readonly rules: Rule[];

  /** `own` gives the server's addresses, which lead past its firewall even where they are public. */
  constructor(
    grant: readonly string[],
    private readonly own: () => string[],
  ) {
    this.rules = grant.map(readRule);
  }

  /** The admin named this very host, so it may have any address. */
  names({ host, port }: Target): boolean {
    const address = addressOf(host);
    return this.hostsAt(port).some((granted) =>
      granted.includes('/') ? address && holds(granted, address) : granted === host && !granted.startsWith('*'),
    );
  }

  /** Ask this before a name is looked up, since the question alone could carry a secret out. */
  covers(target: Target): boolean {
    const { host, port } = target;
    const matches = (granted: string) =>
      granted === '*' ||
      (granted.startsWith('*.') && host.endsWith(granted.slice(1))) ||
      (granted.includes('/') && isInRange(granted, addressOf(host)));
    return this.names(target) || this.hostsAt(port).some(matches);
  }

  /** Whether a target that is covered, but not named, may be reached at this address. */
  admits(found: string, port: number): boolean {
    const address = addressOf(found);
    if (!address) return false;
    const host = address.toString();
    const isOwn = () => this.own().some((own) => addressOf(own)?.toString() === host);
    return this.names({ host, port }) || (rangeOf(address) === 'unicast' && !isOwn());
  }

  get namesLoopback(): boolean {
    return this.rules.some(({ host }) => isLoopback(host.replace(/\/.*/, '')));
  }

  private hostsAt(port: number): string[] {
    return this.rules.filter((rule) => (rule.port ?? port) === port).map(({ host }) => host);
  }
}

export const isLoopback = (host: string): boolean => host === 'localhost' || addressOf(host)?.range() === 'loopback';

const isInRange = (range: string, address: Address | undefined) =>
  !!address && isInside(address, ipaddr.parseCIDR(range));

/** A range of public addresses does not name a special one that happens to lie in it. */
const holds = (range: string, address: Address) =>
  isInRange(range, address) && rangeOf(address) === rangeOf(ipaddr.parseCIDR(range)[0]);
