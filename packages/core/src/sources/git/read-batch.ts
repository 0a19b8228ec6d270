const LF = 0x0a;

/** Splits the output of `git cat-file --batch`, which is `<id> <type> <size> LF <bytes> LF` for each object. */
export async function* readBatch(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
  let header = '';
  /** The object being filled, with room for its closing LF. */
  let object: Buffer | undefined;
  let filled = 0;

  for await (const chunk of chunks) {
    let at = 0;
    while (at < chunk.length) {
      if (!object) {
        const end = chunk.indexOf(LF, at);
        header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
        if (end < 0) break;
        const size = / blob (\d+)$/.exec(header)?.[1];
        if (size === undefined) throw new Error(`git cat-file answered "${header}"`);
        object = Buffer.allocUnsafe(Number(size) + 1);
        [header, filled, at] = ['', 0, end + 1];
      }
      const copied = chunk.copy(object, filled, at);
      filled += copied;
      at += copied;
      if (filled === object.length) {
        yield object.subarray(0, -1);
        object = undefined;
      }
    }
  }
}
