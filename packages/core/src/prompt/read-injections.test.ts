import { expect, it } from 'vitest';
import { InjectionReader } from './read-injections';

it("finds listed files in any Unicode form, and goes through a skill's files once for all of them", async () => {
  let looks = 0;
  const file = (path) => Object.defineProperty({ size: 1 }, 'path', { get: () => (looks++, path) });
  const files = [...Array.from({ length: 99 }, (_, n) => file(`${n}.md`)), file('é.md'.normalize('NFD'))];
  const store = { files: async () => files, text: async () => 'Found.' };
  const reader = new InjectionReader({ store, agent: { injectionBudget: 1000 } });
  const listed = [...Array.from({ length: 1000 }, (_, n) => `gone-${n}.md`), 'é.md'];
  const pieces = await reader.read([{ skill: { name: 'rules' }, via: 'profile', files: listed }]);
  expect(pieces).toMatchObject([{ path: 'é.md', text: expect.stringContaining('Found.') }]);
  expect(reader.problems).toHaveLength(1000);
  expect(looks).toBeLessThan(1000);
});
