import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hostOf } from './addresses';
import { readGrant } from './grant';
import { Policy } from './policy';

// Nothing here connects to anything.
const policyOf = (...grant) => new Policy(readGrant(grant), () => ['93.184.216.9']);
const spelled = (host) => hostOf(new URL(`http://${host}`));
const at = (host, port = 443) => ({ host: spelled(host), port });

describe('the network policy', () => {
  const SPECIAL = `127.0.0.1 127.9.9.9 0.0.0.0 0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 100.100.100.200
    192.0.0.192 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 168.63.129.16 93.184.216.9 2130706433 0x7f.1 0177.0.0.1 127.1
    127.0.0.1. ①②⑦.0.0.1 [::] [::1] [::ffff:127.0.0.1] [::ffff:a00:1] [::127.0.0.1] [::8.8.8.8] [::ffff:0:7f00:1] [fe80::1]
    [fd00:ec2::254] [fec0::1] [ff02::1] [64:ff9b::7f00:1] [64:ff9b:1::1] [2002:7f00:1::] [2001::1] [2001:db8::1] [4000::1]`;

  it('admits no special address under a wildcard, however it is spelled', () => {
    const any = policyOf('*');
    const passing = SPECIAL.split(/\s+/).filter((host) => any.names(at(host)) || any.admits(spelled(host), 443));
    expect(passing).toEqual([]);
    expect(any.admits('fe80::1%eth0', 443)).toBe(false);
  });

  it.each(['8.8.8.8', '172.32.0.1', '2606:4700::1111', '::ffff:8.8.8.8', '64:ff9b::808:808'])(
    'admits %s',
    (address) => {
      expect(policyOf('*').admits(address, 443)).toBe(true);
    },
  );

  it('judges an IPv4 address the same in every dress', () => {
    const any = policyOf('*');
    const holds = fc.property(fc.ipV4(), (address) => {
      const number = address.split('.').reduce((sum, part) => sum * 256 + Number(part), 0);
      for (const form of [number, `0x${number.toString(16)}`, `[::ffff:${address}]`, `[64:ff9b::${address}]`])
        expect(any.admits(spelled(form), 80)).toBe(any.admits(address, 80));
    });
    fc.assert(holds, { seed: 1, numRuns: 500 });
  });

  it('covers only the hosts and ports that are granted', () => {
    const policy = policyOf('a.test', '*.b.test', 'c.test:8443');
    const yes = [at('A.test.', 22), at('x.y.b.test'), at('c.test', 8443)];
    const no = [at('x.a.test'), at('a.test.evil.test'), at('b.test'), at('evilb.test'), at('c.test'), at('8.8.8.8')];
    expect([...yes, ...no].filter((target) => policy.covers(target))).toEqual(yes);
    expect(['x.b.test', '*.b.test'].map((host) => policy.names(at(host)))).toEqual([false, false]);
  });

  it('opens a private address only where the grant names it or its range', () => {
    const policy = policyOf('*.corp.test', '10.0.0.5:443', '192.168.0.0/24', '168.0.0.0/8');
    const admitted = (port) =>
      ['10.0.0.5', '::ffff:10.0.0.5', '10.0.0.6', '192.168.0.9', '192.168.1.9', '168.63.129.16'].filter((address) =>
        policy.admits(address, port),
      );
    expect(admitted(443)).toEqual(['10.0.0.5', '::ffff:10.0.0.5', '192.168.0.9']);
    expect(admitted(80)).toEqual(['192.168.0.9']);
  });
});
