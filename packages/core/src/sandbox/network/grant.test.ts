import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readGrant } from './grant';

describe('a network grant', () => {
  it.each([
    [' API.Example.com. ', 'api.example.com'],
    ['https://user:pass@api.example.com/v1/a,b?c=d#e', 'api.example.com'],
    ['api.example.com/v1', 'api.example.com'],
    ['https://example.com:443/', 'example.com:443'],
    ['example.com:080', 'example.com:80'],
    ['"example.com",', 'example.com'],
    ['*.Example.com:8443', '*.example.com:8443'],
    ['https://*.example.com/*', '*.example.com'],
    ['.example.com', '*.example.com'],
    ['bücher.example', 'xn--bcher-kva.example'],
    ['例子。测试：８０', 'xn--fsqu00a.xn--0zwm56d:80'],
    ['*', '*'],
    ['*:443', '*:443'],
    ['10.0.0.5:5432', '10.0.0.5:5432'],
    ['FD00:0::1', 'fd00::1'],
    ['http://[::1]:8080/', '[::1]:8080'],
    ['::ffff:10.0.0.5', '10.0.0.5'],
    ['10.1.2.3/16', '10.1.0.0/16'],
    ['fd00::1/64', 'fd00::/64'],
  ])('reads %s as %s', (typed, entry) => expect(readGrant([typed])).toEqual([entry]));

  it('splits a pasted list, and drops blanks and repeats', () => {
    expect(readGrant(['a.test, b.test，A.test', '', '10.0.0.0/8,c.test', 'http://d.test/x,https://e.test/'])).toEqual([
      'a.test',
      'b.test',
      '10.0.0.0/8',
      'c.test',
      'd.test',
      'e.test',
    ]);
  });

  it.each([
    ['api.*.com', 'has a *'],
    ['10.0.0.*', 'has a *'],
    ['*.10.0.0.1', 'not a host'],
    ['example.com:0', 'port'],
    ['example.com:70000', 'port'],
    ['example.com:https', 'not a host'],
    ['a..b', 'not a host'],
    ['https://', 'not a host'],
    ['010.0.0.1', 'four plain numbers'],
    ['8080', 'four plain numbers'],
    ['10.0.0.0/33', 'not a range'],
    ['10.0.0.0/24:80', 'cannot have a port'],
    ['0.0.0.0/0', 'too wide'],
    ['::/0', 'too wide'],
    ['10.0.0.0/7', 'too wide'],
  ])('refuses %s, and says why', (typed, why) => expect(() => readGrant([typed])).toThrow(why));

  it('repeats no password in a refusal', () => {
    expect(() => readGrant(['https://me:hunter2@a..b/'])).toThrow(/^"a\.\.b" /);
  });

  it('either refuses an entry or gives a form that reads as itself', () => {
    const pieces = fc.constantFrom(...'a B é 1 10 0x7f . . : :: * / [ ] @ , % http:// ffff'.split(' '));
    const typed = fc.oneof(fc.string({ unit: pieces }), fc.webUrl(), fc.ipV4Extended(), fc.ipV6(), fc.string());
    const holds = fc.property(typed, (entry) => {
      let grant;
      try {
        grant = readGrant([entry]);
      } catch (error) {
        return void expect(error).toMatchObject({ code: 'VALIDATION' });
      }
      expect(readGrant(grant)).toEqual(grant);
    });
    fc.assert(holds, { seed: 1, numRuns: 5000 });
  });
});
