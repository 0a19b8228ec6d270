import { expect, it } from 'vitest';
import { lackedBy } from './needs';

const ring = (length, isInstalled = () => false) =>
  new Map(
    Array.from({ length }, (_, n) => {
      const next = (n + 1) % length;
      return [`${n}`, { path: `${n}`, dependencies: [{ path: `${next}`, installed: isInstalled(next) ? 'x' : null }] }];
    }),
  );

it('follows a cycle of 10,000 skills once', () => {
  const byPath = ring(10_000);
  expect(lackedBy([byPath.get('0')], byPath, () => true).size).toBe(10_000);
});

it('passes through an installed dependency to what that lacks, and stops at one that is not ticked', () => {
  const byPath = ring(5, (n) => n === 1);
  expect([...lackedBy([byPath.get('0')], byPath, () => false)]).toEqual([['2', [byPath.get('1')]]]);
});
