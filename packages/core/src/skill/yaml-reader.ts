import { LIMITS } from '@skillhub/contract';
import {
  COLLECTION_STYLE,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  type ScalarEvent,
} from 'js-yaml';
import { readKeyLine } from './key-line';
import { isGateKey, isKnownKey } from './known-keys';
import { Refusal, type Finding, type Report } from './report';
import { quote, storable } from './text';
import { emptyMap, isBlank, itemsOf, type YamlField, type YamlMap, type YamlNode, type YamlScalar } from './yaml-node';

const MAX_DEPTH = 32;
const MAX_SLIPS = 100;

interface Cursor {
  source: string;
  events: Event[];
  next: number;
  /** `line` is the line of the offset `seen`. */
  seen: number;
  line: number;
  slips: Finding[];
}

class Misread extends Error {}

/**
 * Strict YAML into nodes. One reader serves all the pieces of one file, so that they share anchors and limits.
 * Going past a limit throws a Refusal.
 */
export class YamlReader {
  private readonly anchors = new Map<string, YamlNode>();
  private aliasBudget: number = LIMITS.frontmatterBytes;
  slips = 0;

  constructor(private readonly report: Report) {}

  /** Undefined when the text is not YAML, or is YAML that plainly does not say what its author meant. */
  read(source: string, line: number, depth = 0): YamlNode | undefined {
    const budget = this.aliasBudget;
    try {
      checkDepth(depth, line);
      const events = parseEvents(source, { maxDepth: 2 * MAX_DEPTH });
      if (events.length === 0) return emptyMap();
      const cursor: Cursor = { source, events, next: 1, seen: 0, line, slips: [] };
      const node = this.readNode(cursor, depth);
      if (cursor.next + 1 < events.length) throw new Misread();
      for (const slip of cursor.slips) this.noteSlip(slip);
      return node;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (error instanceof YAMLException && error.reason.includes('maxDepth')) checkDepth(Infinity, line);
      this.aliasBudget = budget;
      return undefined;
    }
  }

  /** Counting slips bounds both the work of repair and the number of diagnostics. */
  noteSlip(slip: Finding): void {
    if (++this.slips > MAX_SLIPS) throw tooManySlips(slip.line);
    this.report.add('warning', slip);
  }

  private readNode(cursor: Cursor, depth: number): YamlNode {
    checkDepth(depth, cursor.line);
    const event = cursor.events[cursor.next++];
    if (!event || event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) throw new Misread();
    const anchor = event.anchorStart < 0 ? '' : cursor.source.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return this.resolveAlias(anchor, depth, cursor.line);

    // `!urgent` at the start of a sentence is a word, not a tag.
    const tag = event.tagStart < 0 ? '' : cursor.source.slice(event.tagStart, event.tagEnd);
    if (tag && !/^!![a-z]+$/.test(tag)) throw new Misread();
    let node: YamlNode;
    if (event.type === EVENT_ID.SCALAR) node = readScalar(cursor.source, event, tag);
    else if (event.type === EVENT_ID.MAPPING) node = this.readMap(cursor, depth, event.style === COLLECTION_STYLE.FLOW);
    else {
      node = { kind: 'list', items: [] };
      while (!takeEnd(cursor)) node.items.push(this.readNode(cursor, depth + 1));
    }
    // Set only once the node is whole, so that no alias can make a cycle.
    if (anchor) this.anchors.set(anchor, node);
    return node;
  }

  private readMap(cursor: Cursor, depth: number, flow: boolean): YamlMap {
    const map = emptyMap();
    const inherited: YamlNode[] = [];
    while (!takeEnd(cursor)) {
      const line = advanceLine(cursor);
      const key = this.readNode(cursor, depth + 1);
      const node = this.readNode(cursor, depth + 1);
      if (key.kind !== 'scalar' || (key.plain && isMisreadKey(key.text, node, flow))) throw new Misread();
      if (key.plain && key.text === '<<') inherited.push(node);
      else addField(map, storable(key.text), { line, node }, (slip) => cursor.slips.push(slip));
      if (cursor.slips.length > MAX_SLIPS) throw tooManySlips(line);
    }
    for (const base of inherited.flatMap(itemsOf)) {
      if (base.kind !== 'map') throw new Misread();
      for (const [key, field] of base.fields) if (!map.fields.has(key)) map.fields.set(key, field);
    }
    return map;
  }

  private resolveAlias(anchor: string, depth: number, line: number): YamlNode {
    const node = this.anchors.get(anchor);
    if (!node) throw new Misread();
    this.charge(node, depth, line);
    return node;
  }

  private charge(node: YamlNode, depth: number, line: number): void {
    checkDepth(depth, line);
    this.aliasBudget -= node.kind === 'scalar' ? node.text.length + 1 : 1;
    if (this.aliasBudget < 0) {
      const message = `YAML aliases expand to more than ${LIMITS.frontmatterBytes / 1024} KiB.`;
      throw new Refusal({ code: 'FRONTMATTER_TOO_LARGE', message, fix: 'Use fewer aliases (`*name`).', line });
    }
    if (node.kind === 'list') for (const item of node.items) this.charge(item, depth + 1, line);
    if (node.kind !== 'map') return;
    for (const [key, field] of node.fields) {
      this.aliasBudget -= key.length;
      this.charge(field.node, depth + 1, line);
    }
  }
}

/** Adds a key to a map that is being built. A repeated key never drops a gate. */
export function addField(map: YamlMap, key: string, field: YamlField, note: (slip: Finding) => void): void {
  const { line } = field;
  if (key === '__proto__') {
    note({ code: 'FIELD_IGNORED', message: 'The key "__proto__" is left out.', fix: 'Rename the key.', line });
    return;
  }
  const earlier = map.fields.get(key);
  map.fields.set(key, earlier ? { line, node: combine(key, earlier.node, field.node) } : field);
  if (!earlier) return;
  const message = `The key ${quote(key)} is repeated. Lists and maps are joined; of two texts, the later is used.`;
  note({ code: 'YAML_REPAIRED', message, fix: 'Write the key once.', line });
}

function combine(key: string, earlier: YamlNode, later: YamlNode): YamlNode {
  if (isBlank(earlier) || isBlank(later)) return isBlank(later) ? earlier : later;
  if (earlier.kind === 'map' && later.kind === 'map') {
    const map: YamlMap = { kind: 'map', fields: new Map(earlier.fields) };
    for (const [name, field] of later.fields) addField(map, name, field, () => undefined);
    return map;
  }
  if (earlier.kind === 'scalar' && later.kind === 'scalar' && !isGateKey(key) && !earlier.text.startsWith('{')) {
    return later;
  }
  return { kind: 'list', items: [...itemsOf(earlier), ...itemsOf(later)] };
}

function readScalar(source: string, event: ScalarEvent, tag: string): YamlScalar {
  const unquoted = event.style === SCALAR_STYLE.PLAIN;
  const text = event.valueStart < 0 ? '' : getScalarValue(source, event);
  const scalar: YamlScalar = { kind: 'scalar', text, plain: unquoted && tag !== '!!str' };
  if (unquoted && event.valueEnd >= 0) {
    COMMENT.lastIndex = event.valueEnd;
    scalar.comment = COMMENT.exec(source)?.[1];
  }
  return scalar;
}

const COMMENT = /[ \t]+(#.*)/y;

/** YAML takes a no-break space as indent, `name:x`, and JSON5's `os:"linux"` and comments for parts of a key. */
function isMisreadKey(key: string, value: YamlNode, flow: boolean): boolean {
  if (/^[\s“‘]/.test(key) || (flow && /^\/(?:\/.|\*(?:\s|.*\*\/))/.test(key))) return true;
  if (!/[:：=]/.test(key)) return false;
  const valueless = value.kind === 'scalar' && value.plain && value.text === '';
  return (flow && valueless) || isKnownKey(readKeyLine(key)?.key ?? '');
}

function takeEnd(cursor: Cursor): boolean {
  const ended = cursor.events[cursor.next]?.type === EVENT_ID.POP;
  if (ended) cursor.next++;
  return ended;
}

function advanceLine(cursor: Cursor): number {
  const event = cursor.events[cursor.next];
  const offset = event?.type === EVENT_ID.SCALAR ? event.valueStart : 0;
  for (; cursor.seen < offset; cursor.seen++) if (cursor.source[cursor.seen] === '\n') cursor.line++;
  return cursor.line;
}

function checkDepth(depth: number, line: number): void {
  if (depth <= MAX_DEPTH) return;
  const message = `The YAML is nested more than ${MAX_DEPTH} levels deep.`;
  throw new Refusal({ code: 'FRONTMATTER_TOO_LARGE', message, fix: 'Flatten it, or move the data to a file.', line });
}

function tooManySlips(line: number | undefined): Refusal {
  const message = `The YAML has more than ${MAX_SLIPS} faults.`;
  return new Refusal({ code: 'YAML_INVALID', message, fix: 'Rewrite it as one `key: value` to a line.', line });
}
