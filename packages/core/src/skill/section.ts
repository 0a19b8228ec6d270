import { foldKey, isGateKey, isProseKey, leadsToGate, showsGate } from './known-keys';
import { repairFlow } from './repair-flow';
import type { Report } from './report';
import { quote, storable, unique } from './text';
import { emptyMap, isBlank, toJson, type YamlField, type YamlMap, type YamlNode } from './yaml-node';
import type { YamlReader } from './yaml-reader';

export interface Field extends YamlField {
  key: string;
  /** Dotted, as the author spelt it. */
  path: string;
}

/** Typed reads from one YAML map. It reports what it cannot read, and remembers which keys nobody asked for. */
export class Section {
  private spellings?: Map<string, string>;
  private readonly taken = new Map<string, Section | undefined>();

  constructor(
    readonly map: YamlMap,
    readonly report: Report,
    private readonly reader: YamlReader,
    private readonly prefix = '',
  ) {}

  has(key: string): boolean {
    return this.map.fields.has(this.spelling(key));
  }

  /** Undefined when the key is absent or has no value. */
  field(key: string): Field | undefined {
    const spelt = this.spelling(key);
    const field = this.map.fields.get(spelt);
    if (!field) return undefined;
    const path = this.prefix + spelt;
    if (!this.taken.has(spelt)) {
      this.taken.set(spelt, undefined);
      const message = `The key ${quote(path)} was read as "${key}".`;
      const fix = `Spell it \`${key}\`, as other tools expect.`;
      if (spelt !== key) this.report.add('info', { code: 'YAML_REPAIRED', message, fix, line: field.line });
    }
    return isBlank(field.node) ? undefined : { key, path, line: field.line, node: field.node };
  }

  /** The map under a key, or an empty section. It is an error when a gate is lost with it. */
  section(key: string): Section {
    const spelt = this.spelling(key);
    const opened = this.taken.get(spelt);
    if (opened) return opened;
    const field = this.field(key);
    const node = field && this.unpack(field);
    if (field && node && node.kind !== 'map' && !(node.kind === 'list' && node.items.length === 0)) {
      const gated = isGateKey(key) || (leadsToGate(key) && showsGate(toJson(node)));
      if (gated) this.refuseGate(field, 'a map of keys');
      else this.ignore(field, 'a map of keys');
    }

    const map = node?.kind === 'map' ? node : emptyMap();
    const section = new Section(map, this.report, this.reader, `${this.prefix}${spelt}.`);
    if (field) this.taken.set(spelt, section);
    return section;
  }

  text(key: string): string | undefined {
    const field = this.field(key);
    if (!field) return undefined;
    if (field.node.kind !== 'scalar') return this.ignore(field, 'text');
    const { comment, plain } = field.node;
    const text = storable(field.node.text).trim();
    if (comment && (isProseKey(key) || /^#[^\s#]/.test(comment))) {
      this.report.add('warning', {
        code: 'VALUE_CUT_BY_COMMENT',
        message: `YAML takes ${quote(comment)} for a comment, so ${quote(field.path)} is only ${quote(text)}.`,
        fix: 'Put the whole value in double quotes, or move the comment to a line of its own.',
        line: field.line,
      });
    }
    return plain ? withoutSmartQuotes(text) : text;
  }

  flag(key: string): boolean | undefined {
    const field = this.field(key);
    if (!field) return undefined;
    const word = field.node.kind === 'scalar' ? withoutSmartQuotes(field.node.text.trim()) : '';
    if (/^(?:true|yes|on|1)$/i.test(word)) return true;
    return /^(?:false|no|off|0)$/i.test(word) ? false : this.ignore(field, 'true or false');
  }

  /** A list of texts, or one text with commas. */
  list(key: string): string[] {
    const field = this.field(key);
    return (field && (this.texts(field) ?? this.ignore(field, 'a list of words'))) ?? [];
  }

  /** Undefined when an item is not text. */
  texts(field: Field): string[] | undefined {
    const node = this.unpack(field);
    if (node.kind === 'map') return undefined;
    const texts = node.kind === 'scalar' ? node.text.split(/[,\n]/) : [];
    for (const item of node.kind === 'list' ? node.items : []) {
      if (item.kind !== 'scalar') return undefined;
      if (!isBlank(item)) texts.push(item.text);
    }
    const parts = texts.flatMap((text) => storable(text).split(/[，、]/));
    return unique(parts.map((part) => withoutSmartQuotes(part.trim())).filter(Boolean));
  }

  /** The specification allows only text in `metadata`, so authors put JSON in strings. */
  unpack({ node, line }: Field): YamlNode {
    if (node.kind !== 'scalar' || !/^\s*[[{]/.test(node.text)) return node;
    return this.reader.read(node.text, line) ?? this.reader.read(repairFlow(node.text), line) ?? node;
  }

  ignore({ path, line }: Field, expected: string): undefined {
    const message = `${quote(path)} is ignored, because it is not ${expected}.`;
    this.report.add('warning', { code: 'FIELD_IGNORED', message, fix: `Make it ${expected}, or remove it.`, line });
    return undefined;
  }

  refuseGate({ path, line }: Field, expected: string): void {
    this.report.add('error', {
      code: 'GATE_UNREADABLE',
      message: `${quote(path)} says what the skill needs, but cannot be read as ${expected}.`,
      fix: `Write it as ${expected}, and check its brackets, quotes and indentation.`,
      line,
    });
  }

  /** The keys that were never read, here and in the sections opened from here. */
  unread(): Field[] {
    const fields: Field[] = [];
    for (const [key, { line, node }] of this.map.fields) {
      if (!this.taken.has(key)) fields.push({ key, path: this.prefix + key, line, node });
      for (const field of this.taken.get(key)?.unread() ?? []) fields.push(field);
    }
    return fields;
  }

  private spelling(key: string): string {
    if (this.map.fields.has(key) || this.map.fields.size === 0) return key;
    this.spellings ??= new Map([...this.map.fields.keys()].map((spelt) => [foldKey(spelt), spelt]));
    return this.spellings.get(foldKey(key)) ?? key;
  }
}

function withoutSmartQuotes(text: string): string {
  return /^(?:“[^“”]+”|‘[^‘’]+’)$/.test(text) ? text.slice(1, -1).trim() : text;
}
