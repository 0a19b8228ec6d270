import { boolCoreTag, floatCoreTag, intCoreTag, NOT_RESOLVED, nullCoreTag } from 'js-yaml';
import { foldKey } from './known-keys';
import { storable } from './text';

/** YAML as written: scalars keep their source text, and keys their line. Nodes are shared by aliases, never changed. */
export type YamlNode = YamlScalar | { kind: 'list'; items: YamlNode[] } | YamlMap;

export interface YamlScalar {
  kind: 'scalar';
  text: string;
  /** Unquoted, so it may stand for null, a boolean or a number. */
  plain: boolean;
  /** The `#…` that ended an unquoted value. */
  comment?: string;
}

export interface YamlMap {
  kind: 'map';
  fields: Map<string, YamlField>;
}

export interface YamlField {
  line: number;
  node: YamlNode;
}

export const emptyMap = (): YamlMap => ({ kind: 'map', fields: new Map() });
export const textNode = (text: string): YamlScalar => ({ kind: 'scalar', text, plain: false });
export const itemsOf = (node: YamlNode): YamlNode[] => (node.kind === 'list' ? node.items : [node]);

export function isBlank(node: YamlNode): boolean {
  return node.kind === 'scalar' && (node.text.trim() === '' || (node.text.length < 5 && scalarValue(node) === null));
}

export function scalarValue({ text, plain }: YamlScalar): string | number | boolean | null {
  if (plain && /^(?:$|[-+.\d~nNtTfF])/.test(text)) {
    for (const tag of [nullCoreTag, boolCoreTag, intCoreTag, floatCoreTag]) {
      const value = tag.resolve(text, false, tag.tagName);
      if (value === NOT_RESOLVED) continue;
      // JSON has no infinity or NaN, and a long id would lose digits.
      if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value === 0 ? 0 : value;
    }
  }
  return storable(text);
}

const SOURCE_TEXT_KEYS = new Set(['name', 'description', 'version']);

export function toJson(node: YamlNode): unknown {
  if (node.kind === 'scalar') return scalarValue(node);
  return node.kind === 'list' ? node.items.map(toJson) : mapToJson(node);
}

export function mapToJson(map: YamlMap): Record<string, unknown> {
  const json: Record<string, unknown> = {};
  for (const [key, { node }] of map.fields) {
    const keepsText = node.kind === 'scalar' && !isBlank(node) && SOURCE_TEXT_KEYS.has(foldKey(key));
    json[key] = keepsText ? storable(node.text) : toJson(node);
  }
  return json;
}

export function textAt(item: YamlNode, key: string): string | undefined {
  const node = item.kind === 'map' ? item.fields.get(key)?.node : undefined;
  return (node?.kind === 'scalar' && storable(node.text).trim()) || undefined;
}
