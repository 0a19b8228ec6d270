export const REMOVED = '[removed]';

/** Lines that must not be repeated. Finding them takes one pass over a text, however many there are. */
export class Quotes {
  private readonly lines = new Set<string>();
  /** By a line's start, the longest first. */
  private readonly lengths = new Map<string, number[]>();

  /** A line shorter than `shortest` could be anyone's words. */
  constructor(private readonly shortest: number) {}

  get isEmpty(): boolean {
    return this.lines.size === 0;
  }

  add(text: string): void {
    for (const line of text.split('\n').map((each) => each.trim())) {
      if (line.length < this.shortest) continue;
      this.lines.add(line);
      const start = line.slice(0, this.shortest);
      const known = this.lengths.get(start) ?? [];
      if (!known.includes(line.length))
        this.lengths.set(
          start,
          [...known, line.length].sort((a, b) => b - a),
        );
    }
  }

  removeFrom(text: string): string {
    let [kept, from] = ['', 0];
    for (let at = 0; at + this.shortest <= text.length; at++) {
      const lengths = this.lengths.get(text.slice(at, at + this.shortest));
      const length = lengths?.find((each) => this.lines.has(text.slice(at, at + each)));
      if (!length) continue;
      kept += text.slice(from, at) + REMOVED;
      from = at + length;
      at = from - 1;
    }
    return kept + text.slice(from);
  }
}
