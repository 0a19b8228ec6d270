import { LIMITS } from '@skillhub/contract';
import { isProseKey } from './known-keys';
import { repairFlow } from './repair-flow';
import { repairYaml } from './repair-yaml';
import { Refusal } from './report';
import type { YamlMap } from './yaml-node';
import type { YamlReader } from './yaml-reader';

/** Strict YAML first, which is the only parse that a well-formed skill costs. Throws a Refusal. */
export function readFrontmatter(yaml: string, line: number, reader: YamlReader): YamlMap {
  if (Buffer.byteLength(yaml) > LIMITS.frontmatterBytes) {
    throw new Refusal({
      code: 'FRONTMATTER_TOO_LARGE',
      message: `The frontmatter is larger than ${LIMITS.frontmatterBytes / 1024} KiB.`,
      fix: 'Move long text to the body, and check that the closing `---` is where it should be.',
      line,
    });
  }
  const json = yaml.trimStart().startsWith('{');
  const node = reader.read(yaml, line) ?? (json ? reader.read(repairFlow(yaml), line) : undefined);
  if (node?.kind === 'map' && (json || !holdsProseAsData(node))) return node;
  return repairYaml(yaml, line, reader);
}

/** `description: [Draft]` is valid YAML, but was meant as text. */
function holdsProseAsData({ fields }: YamlMap): boolean {
  for (const [key, { node }] of fields) if (node.kind !== 'scalar' && isProseKey(key)) return true;
  return false;
}
