import { createScanner, type Edit, type Node } from 'jsonc-parser';

/** Text to be laid out: a JSON value as it is to be written, or an object's members. */
export type Written = string | ReadonlyMap<string, Written>;

/**
 * Adds to and removes from the objects and arrays of a JSON text, in the way that it is laid out.
 * jsonc-parser's `modify` would delete the comments around what it removes, and move those before what it adds.
 */
export class JsonLayout {
  private readonly lineEnd: string;
  private readonly step: string;

  constructor(private readonly text: string) {
    this.lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    this.step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  }

  /** `added` has a key for each member of an object, and none for an array's items. */
  change(parent: Node, removed: ReadonlySet<Node>, added: readonly (readonly [string | null, Written])[]): Edit[] {
    if (removed.size + added.length === 0) return [];
    const children = parent.children ?? [];
    const [last, lastKept] = [children.at(-1), children.findLast((child) => !removed.has(child))];
    const trails = last !== undefined && this.commaAfter(last) !== undefined;
    const edits = [...removed].flatMap((child) => this.remove(child));

    const comma = lastKept && this.commaAfter(lastKept);
    if (lastKept && comma === undefined && added.length) edits.push(insert(endOf(lastKept), ','));
    if (comma !== undefined && !trails && !added.length) edits.push(cut(comma, comma + 1));
    if (!added.length) return edits;

    const close = endOf(parent) - 1;
    const members = (indent?: string) => added.map(([key, value]) => this.member(key, value, indent));
    const [outer, end] = [this.indentBefore(close), trails ? ',' : ''];
    if (outer !== undefined) {
      const indent = (last && this.indentBefore(last.offset)) ?? outer + this.step;
      return [...edits, insert(close - outer.length, this.lines(members(indent), indent) + end + this.lineEnd)];
    }
    const around = last || parent.type === 'array' ? undefined : this.indentBefore((parent.parent ?? parent).offset);
    if (around !== undefined) {
      const body = this.lines(members(around + this.step), around + this.step);
      return [insert(close, this.lineEnd + body + this.lineEnd + around)];
    }
    const at = lastKept === last ? this.blankFrom(close) : close;
    return [...edits, insert(at, (lastKept === last && last ? ' ' : '') + members().join(', ') + end)];
  }

  replace(node: Node, value: Written): Edit {
    const content = this.member(null, value, this.indentBefore((node.parent ?? node).offset));
    return { offset: node.offset, length: node.length, content };
  }

  textOf(node: Node): string {
    return this.text.slice(node.offset, endOf(node));
  }

  /** With no indent, on one line. */
  private member(key: string | null, value: Written, indent: string | undefined): string {
    const lead = key === null ? '' : `${JSON.stringify(key)}: `;
    if (typeof value === 'string') return lead + value;
    if (value.size === 0) return `${lead}{}`;
    const inner = indent === undefined ? undefined : indent + this.step;
    const members = [...value].map(([name, each]) => this.member(name, each, inner));
    if (inner === undefined) return `${lead}{ ${members.join(', ')} }`;
    return [`${lead}{`, this.lines(members, inner), `${indent}}`].join(this.lineEnd);
  }

  private lines(members: string[], indent: string): string {
    return members.map((member) => indent + member).join(`,${this.lineEnd}`);
  }

  /** With its comma, and with its line if nothing else is on it. */
  private remove(child: Node): Edit[] {
    const comma = this.commaAfter(child);
    const apart = comma !== undefined && comma > endOf(child) ? [cut(comma, comma + 1)] : [];
    const rest = /,?[ \t]*(\r\n?|\n)?/y;
    rest.lastIndex = endOf(child);
    const [tail = '', lineEnd = ''] = rest.exec(this.text) ?? [];
    const indent = this.indentBefore(child.offset);
    const end = endOf(child) + tail.length;
    if (lineEnd && indent !== undefined) return [cut(child.offset - indent.length, end), ...apart];
    return [cut(child.offset, end - lineEnd.length), ...apart];
  }

  private commaAfter(child: Node): number | undefined {
    const scanner = createScanner(this.text, true);
    scanner.setPosition(endOf(child));
    scanner.scan();
    return this.text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  }

  /** Nothing unless `offset` is the first thing on its line. */
  private indentBefore(offset: number): string | undefined {
    const start = this.blankFrom(offset);
    return /[\r\n]/.test(this.text[start - 1] ?? '\n') ? this.text.slice(start, offset) : undefined;
  }

  private blankFrom(offset: number): number {
    while (/[ \t]/.test(this.text[offset - 1] ?? '')) offset--;
    return offset;
  }
}

const endOf = ({ offset, length }: Node) => offset + length;
const insert = (offset: number, content: string): Edit => ({ offset, length: 0, content });
const cut = (offset: number, end: number): Edit => ({ offset, length: end - offset, content: '' });
