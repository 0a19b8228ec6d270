import { emptyMap, type YamlMap } from './yaml-node';

const FLAT_LINE = /^([a-z][\w-]{0,63}): (?:'([^']*)'|"([^"\\]*)"|([A-Za-z].*))$/;
const NEEDS_PARSER = /[^\n\x20-\x7E\xA1-\u1FFF\u2010-\u2027\u3001-\uD7FF]/;

/**
 * A short cut for the commonest frontmatter: one `key: text` to a line, with nothing for YAML to interpret.
 * js-yaml spends some 30 µs on any document under Node 20, which is half the cost of reading a skill.
 * Undefined at the least doubt; a property test holds it equal to the real parser.
 */
export function readFlatYaml(yaml: string, firstLine: number): YamlMap | undefined {
  if (NEEDS_PARSER.test(yaml)) return undefined;
  const map = emptyMap();
  for (const [index, text] of yaml.split('\n').entries()) {
    if (text === '') continue;
    const [, key, single, double, bare] = FLAT_LINE.exec(text) ?? [];
    if (key === undefined || map.fields.has(key) || (bare && /: | #|[: ]$/.test(bare))) return undefined;
    const node = { kind: 'scalar', text: single ?? double ?? bare ?? '', plain: bare !== undefined } as const;
    map.fields.set(key, { line: firstLine + index, node });
  }
  return map;
}
