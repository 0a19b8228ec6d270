import { LIMITS } from '@skillhub/contract';
import { decodeText } from './decode-text';
import { Refusal, Report } from './report';
import { Section } from './section';
import { emptyMap } from './yaml-node';
import { YamlReader } from './yaml-reader';

export const CODEX_FILE = 'agents/openai.yaml';

/** Codex's side file as a section of its own. A broken one reads as empty, and never costs the skill. */
export function readSideFile(bytes: Uint8Array | undefined): Section {
  const report = new Report(CODEX_FILE);
  const reader = new YamlReader(report);
  const open = (map = emptyMap()) => new Section(map, report, reader, `${CODEX_FILE}:`);
  const ignore = (cause: string, fix: string) => {
    report.add('warning', { code: 'SIDE_FILE_IGNORED', message: `The file is ignored. ${cause}`, fix });
    return open();
  };
  if (!bytes) return open();
  if (bytes.length > LIMITS.frontmatterBytes) {
    return ignore(`It is larger than ${LIMITS.frontmatterBytes / 1024} KiB.`, 'Shorten it.');
  }
  const text = decodeText(bytes);
  if (text === undefined) return ignore('Its encoding is not UTF-8 or UTF-16.', 'Save it as UTF-8.');
  try {
    const node = reader.read(text, 1);
    if (node?.kind === 'map') return open(node);
    return ignore('It is not a valid YAML map.', 'Check its indentation, and quote values that hold a colon.');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return ignore(error.finding.message, error.finding.fix);
  }
}
