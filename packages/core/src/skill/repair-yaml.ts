import { readKeyLine, type KeyLine } from './key-line';
import { isProseKey, leadsToGate } from './known-keys';
import { repairFlow } from './repair-flow';
import { isBlockHeader, isContent, isItem, opensBlock, splitEntries, type Entry, type Line } from './split-entries';
import { looksLikeGate, refuseStrayLines, strayLine } from './stray-lines';
import { quote } from './text';
import { emptyMap, textNode, type YamlMap, type YamlNode } from './yaml-node';
import { addField, type YamlReader } from './yaml-reader';

/** Reads frontmatter that strict YAML refused, an entry at a time. Each repair is reported. Throws a Refusal. */
export function repairYaml(yaml: string, firstLine: number, reader: YamlReader): YamlMap {
  let oddIndent: number | undefined;
  const lines = yaml.split('\n').map((raw, index): Line => {
    const text = raw.trimStart();
    const space = raw.slice(0, raw.length - text.length);
    if (text && /[^ ]/.test(space)) oddIndent ??= firstLine + index;
    return {
      number: firstLine + index,
      text,
      indent: space.replaceAll('\t', '    ').replaceAll('\u3000', '  ').length,
    };
  });
  const repair = new Repair(reader);
  if (oddIndent) repair.note(oddIndent, 'Lines are indented with tabs or special spaces.', 'Indent with plain spaces.');
  return repair.readMap(lines, 0);
}

class Repair {
  constructor(private readonly reader: YamlReader) {}

  note(line: number, message: string, fix: string): void {
    this.reader.noteSlip({ code: 'YAML_REPAIRED', message, fix, line });
  }

  readMap(lines: Line[], depth: number): YamlMap {
    const map = emptyMap();
    const entries = splitEntries(lines, depth === 0 ? 'top' : 'map');
    for (const entry of entries) {
      const { head, first } = entry;
      if (!head) throw strayLine(first);
      refuseStrayLines(entry, head, depth === 0);
      const key = quote(head.key);
      if (!head.exact) {
        this.note(first.number, `${key} is not followed by a colon and a space.`, `Write \`${head.key}: …\`.`);
      }
      if (first.indent !== entries[0]?.first.indent) {
        this.note(first.number, `${key} is not in line with the keys beside it.`, 'Indent them all alike.');
      }
      const node = this.readValue(entry, head, depth);
      const fields = head.key === '<<' && node.kind === 'map' ? node.fields : [[head.key, { node }] as const];
      for (const [name, field] of fields) {
        addField(map, name, { line: first.number, ...field }, (slip) => this.reader.noteSlip(slip));
      }
    }
    return map;
  }

  private readValue(entry: Entry, head: KeyLine, depth: number): YamlNode {
    const { first, rest } = entry;
    const prose = depth === 0 && isProseKey(head.key);
    const below = rest.map((line) => `\n${' '.repeat(Math.max(0, line.indent - first.indent))}${line.text}`).join('');
    const strict = this.readStrictly(head, head.value + below, first, depth);
    if (strict && (strict.kind === 'scalar' || !prose)) return strict;
    return (
      (prose ? undefined : this.readStructure(entry, head, head.value + below, depth)) ?? this.readText(entry, head)
    );
  }

  private readStrictly(head: KeyLine, source: string, { number }: Line, depth: number): YamlNode | undefined {
    const node = this.reader.read(`${head.key === '-' ? '-' : 'key:'} ${source}\n`, number, depth);
    if (node?.kind === 'list') return node.items.length === 1 ? node.items[0] : undefined;
    return node?.kind === 'map' && node.fields.size === 1 ? node.fields.get('key')?.node : undefined;
  }

  private readStructure({ first, rest }: Entry, head: KeyLine, source: string, depth: number): YamlNode | undefined {
    const child = opensBlock(head.value) ? rest.find(isContent) : undefined;
    if (/^[[{]/.test(child?.text ?? head.value)) {
      const node = this.readStrictly(head, repairFlow(source), first, depth);
      const message = `The brackets of ${quote(head.key)} do not hold valid YAML, and were read leniently.`;
      if (node) this.note(first.number, message, 'Quote each item, indent every line, and remove `//` comments.');
      return node;
    }
    if (head.key === '-' && readKeyLine(head.value)?.exact) {
      const indent = first.indent + first.text.indexOf(head.value, 1);
      return this.readMap([{ ...first, indent, text: head.value }, ...rest], depth + 1);
    }
    if (child && isItem(child)) return this.readList(rest, depth + 1);
    return child && readKeyLine(child.text) ? this.readMap(rest, depth + 1) : undefined;
  }

  private readList(lines: Line[], depth: number): YamlNode {
    const entries = splitEntries(lines, 'list');
    const items = entries.flatMap((entry) => (entry.head ? [this.readValue(entry, entry.head, depth)] : []));
    const odd = entries.find(({ first }) => first.indent !== entries[0]?.first.indent);
    if (odd) this.note(odd.first.number, 'The items of a list are not in line.', 'Indent them all alike.');
    return { kind: 'list', items };
  }

  private readText({ first, rest }: Entry, head: KeyLine): YamlNode {
    const swallowed = rest.find((line) => looksLikeGate(line.text));
    if (swallowed && !leadsToGate(head.key) && !isProseKey(head.key)) throw strayLine(swallowed);
    const what = head.key === '-' ? 'A list item' : `The value of ${quote(head.key)}`;
    this.note(
      first.number,
      `${what} is not valid YAML text, and was taken as it is written.`,
      'Put it in double quotes, and indent any further lines.',
    );
    const lines = rest.filter((line) => isContent(line) || (line.text !== '' && line.indent > first.indent));
    const start = isBlockHeader(head.value) ? '' : head.value.replace(/^[|>][-+]?\s+/, '');
    const text = [start, ...lines.map((line) => line.text.trim())].join(head.value.startsWith('|') ? '\n' : ' ');
    return textNode(withoutOuterQuotes(text.trim()));
  }
}

/** Drops a pair of quotes around the whole text, or an opening quote that never closes. */
function withoutOuterQuotes(text: string): string {
  const mark = text.charAt(0);
  if (mark !== '"' && mark !== "'") return text;
  const next = text.indexOf(mark, 1);
  if (next < 0) return text.slice(1);
  // In `"Fast" or "slow"` the first quote closes early, so the outer two are no pair.
  const closesEarly = /^[^\s\\].[\s,.;:]/.test(text.slice(next - 1, next + 2));
  return text.endsWith(mark) && !closesEarly ? text.slice(1, -1).replaceAll(`\\${mark}`, mark) : text;
}
