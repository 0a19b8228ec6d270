import fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeResult } from './describe-result';
import { secretMasker } from './mask-secrets';

const SEEDED = { seed: 4, numRuns: 300 };
const secret = fc.stringMatching(/^[A-Z0-9+/"%-]{12,90}$/);
const prose = fc.stringMatching(/^[a-z \n]{0,40}$/);

it('hides a value wherever it stands, and changes nothing else', () => {
  fc.assert(
    fc.property(
      secret,
      fc.array(
        prose.map((text) => ` ${text} `),
        { minLength: 2 },
      ),
      (value, parts) => {
        expect(secretMasker([['KEY', value]])(parts.join(value))).toBe(parts.join('[secret KEY]'));
      },
    ),
    SEEDED,
  );
});

it('leaves nothing of two values that overlap', () => {
  expect(
    secretMasker([
      ['A', 'one-shared'],
      ['B', 'shared-two'],
    ])('<one-shared-two>'),
  ).toBe('<[secret A]>');
});

it('hides a value in a URL, in JSON, in hex, and in base64 at any offset', () => {
  fc.assert(
    fc.property(secret, prose, (value, before) => {
      const mask = secretMasker([['KEY', value]]);
      for (const form of [
        encodeURIComponent(value),
        JSON.stringify(value).slice(1, -1),
        Buffer.from(value).toString('hex'),
      ])
        expect(mask(form)).toBe('[secret KEY]');
      const left = mask(Buffer.from(before + value).toString('base64')).replace('[secret KEY]', '');
      expect(left.length).toBeLessThanOrEqual(Math.ceil(before.length / 3) * 4 + 4);
    }),
    SEEDED,
  );
});

it('hides each line of a long value, and lets a tiny value be', () => {
  const mask = secretMasker([
    ['PEM', 'first-line\r\nsecond-line'],
    ['FLAG', 'on'],
  ]);
  expect(mask('2: second-line, and so on')).toBe('2: [secret PEM], and so on');
});

it('leaves no part of a value at a cut in long output, or between colour codes', () => {
  const value = 'QWERTYUIOP0123456789';
  const options = { limits: {}, notes: [], mask: secretMasker([['key', value]]) };
  const shown = (text) => describeResult({ output: Buffer.from(text), exitCode: 0, endedBy: undefined }, options).text;
  for (let shift = 0; shift < 30; shift++)
    expect(
      shown(`${'.'.repeat(11_975 + shift)}${value}${'.'.repeat(9000)}${value}${'.'.repeat(11_975 + shift)}`),
    ).not.toMatch(/QW|6789/);
  expect(shown(value.replace('TY', '\x1b[31mTY\x1b[0m'))).toBe('[secret key]\n[Exit code: 0]');
});
