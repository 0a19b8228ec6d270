import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import { addressOf, rangeOf } from '../../sandbox/network/addresses';

const isPublic = ({ address }: LookupAddress) => {
  const parsed = addressOf(address);
  return parsed !== undefined && rangeOf(parsed) === 'unicast';
};

/**
 * Looks each name up once, and keeps only its public addresses if it has any. So a name that served an index from the
 * internet cannot then lead to a private address. For sockets that ask for all addresses.
 */
export function pinnedLookup(resolve = (name: string) => lookup(name, { all: true })): LookupFunction {
  const known = new Map<string, Promise<LookupAddress[]>>();
  return (name, _, done) => {
    const found = known.get(name) ?? resolve(name);
    known.set(name, found);
    found.then(
      (all) => done(null, all.some(isPublic) ? all.filter(isPublic) : all),
      (error: Error) => done(error, []),
    );
  };
}
