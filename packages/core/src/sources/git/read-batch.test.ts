import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readBatch } from './read-batch';

async function read(output, cuts) {
  async function* chunks() {
    for (let at = 0, turn = 0; at < output.length;) yield output.subarray(at, (at += cuts[turn++ % cuts.length]));
  }
  const objects = [];
  for await (const object of readBatch(chunks())) objects.push(object);
  return objects;
}

it('gives back the same objects however the stream is cut', async () => {
  const blob = fc.array(fc.constantFrom(0, 10, 32, 98, 255)).map((bytes) => Buffer.from(bytes));
  await fc.assert(
    fc.asyncProperty(
      fc.array(blob),
      fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 }),
      async (blobs, cuts) => {
        const output = Buffer.concat(
          blobs.flatMap((bytes) => [Buffer.from(`abc blob ${bytes.length}\n`), bytes, Buffer.from('\n')]),
        );
        expect(await read(output, cuts)).toEqual(blobs);
      },
    ),
    { seed: 20270102, numRuns: 300 },
  );
});

it('fails on a missing object, and does not skip it', async () => {
  await expect(read(Buffer.from('abc missing\n'), [5])).rejects.toThrow('abc missing');
});
