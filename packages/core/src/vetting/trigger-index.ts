/** Symbols: 0 for anything between words, 1 to 36 for ASCII letters and digits, 64 up for UTF-8 continuation bytes. */
const WIDTH = 128;
const SYMBOLS = new Uint8Array(256);
for (let value = 0; value < 36; value++) {
  const character = value.toString(36);
  SYMBOLS[character.charCodeAt(0)] = SYMBOLS[character.toUpperCase().charCodeAt(0)] = value + 1;
}
for (let value = 0; value < 64; value++) SYMBOLS[0x80 + value] = 64 + value;

const [IN_WORD, BETWEEN_WORDS] = [0, 1];

interface Path<Owner> {
  phrase: string;
  owner: Owner;
  state: number;
}

/**
 * Finds hundreds of phrases in one pass over UTF-8 bytes (Aho-Corasick), so that a file need not be decoded and a
 * pattern is compiled only once something hints at it. A phrase matches from the start of a word, in any case, with any
 * run of spaces and punctuation for each of its own. One that ends in punctuation matches only whole words.
 */
export class TriggerIndex<Owner extends { triggers: string }> {
  private readonly next: Uint16Array;
  private readonly accepts: Uint8Array;
  private readonly owners: (Owner[] | undefined)[];

  constructor(owners: readonly Owner[]) {
    let open: Path<Owner>[] = [];
    let most = 2;
    for (const owner of owners) {
      const phrases = Buffer.from(owner.triggers).toString('latin1');
      most += phrases.length;
      for (const phrase of phrases.split('|'))
        open.push({
          phrase: phrase.replace(/[^a-z\d\x80-\xbf]+/g, ' ').replace(/^ /, ''),
          owner,
          state: BETWEEN_WORDS,
        });
    }
    const next = (this.next = new Uint16Array(most * WIDTH));
    const accepts = (this.accepts = new Uint8Array(most));
    const fallbacks = new Uint16Array(most);
    const found = (this.owners = new Array<Owner[] | undefined>(most));
    next.fill(BETWEEN_WORDS, 64, WIDTH).fill(BETWEEN_WORDS, WIDTH + 64, 2 * WIDTH);
    next[IN_WORD] = next[WIDTH] = BETWEEN_WORDS;

    // All phrases grow by one symbol a round, so a state's fallback is complete before the state copies it.
    for (let depth = 0, count = 2; open.length; depth++) {
      const first = count;
      const symbols: number[] = [];
      open = open.filter((path) => {
        const symbol = SYMBOLS[path.phrase.charCodeAt(depth)] ?? 0;
        const edge = path.state * WIDTH + symbol;
        let state = next[edge] ?? 0;
        if (state < first) {
          fallbacks[count] = state;
          found[count] = found[state];
          symbols.push(symbol);
          state = next[edge] = count++;
        }
        path.state = state;
        if (depth + 1 < path.phrase.length) return true;
        found[state] = [...(found[state] ?? []), path.owner];
        return false;
      });
      for (let state = first; state < count; state++) {
        const row = (fallbacks[state] ?? 0) * WIDTH;
        next.copyWithin(state * WIDTH, row, row + WIDTH);
        if (!symbols[state - first]) next[state * WIDTH] = state;
        if (found[state]) accepts[state] = 1;
      }
    }
  }

  /** Reports each phrase in order, by the offset of its last byte. */
  find(bytes: Uint8Array, found: (owners: readonly Owner[], offset: number) => void): void {
    const { next, accepts } = this;
    let state = BETWEEN_WORDS;
    for (let at = 0; at < bytes.length; at++) {
      const previous = state;
      state = next[state * WIDTH + (SYMBOLS[bytes[at] ?? 0] ?? 0)] ?? 0;
      if (accepts[state] && state !== previous) found(this.owners[state] ?? [], at);
    }
    const last = next[state * WIDTH] ?? 0;
    if (last !== state && accepts[last]) found(this.owners[last] ?? [], bytes.length - 1);
  }
}
