import { LIMITS, type Diagnostic } from '@skillhub/contract';
import { decodeText } from './decode-text';
import { Refusal, Report } from './report';
import { Section } from './section';
import { YamlReader } from './yaml-reader';

export const CODEX_FILE = 'agents/openai.yaml';

export interface CodexSettings {
  label?: string;
  modelInvocable?: boolean;
  notActedOn: string[];
  diagnostics: Diagnostic[];
}

/** Reads Codex's side file. A broken one is reported and ignored, and never costs the skill. */
export function readSideFile(bytes: Uint8Array | undefined): CodexSettings {
  if (!bytes) return { notActedOn: [], diagnostics: [] };
  if (bytes.length > LIMITS.frontmatterBytes) {
    return ignored(`It is larger than ${LIMITS.frontmatterBytes / 1024} KiB.`, 'Shorten it.');
  }
  const text = decodeText(bytes);
  if (text === undefined) return ignored('Its encoding is not UTF-8 or UTF-16.', 'Save it as UTF-8.');
  try {
    const report = new Report(CODEX_FILE);
    const reader = new YamlReader(report);
    const node = reader.read(text.replace(/\r\n?/g, '\n'), 1);
    if (node?.kind !== 'map') {
      return ignored('It is not a valid YAML map.', 'Check its indentation, and quote values that hold a colon.');
    }
    const top = new Section(node, report, reader, `${CODEX_FILE}:`);
    const label = top.section('interface').text('display_name');
    const modelInvocable = top.section('policy').flag('allow_implicit_invocation');
    return { label, modelInvocable, notActedOn: top.unread().map(({ path }) => path), diagnostics: report.diagnostics };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return ignored(error.finding.message, error.finding.fix);
  }
}

function ignored(cause: string, fix: string): CodexSettings {
  const report = new Report(CODEX_FILE);
  report.add('warning', { code: 'SIDE_FILE_IGNORED', message: `The file is ignored. ${cause}`, fix });
  return { notActedOn: [], diagnostics: report.diagnostics };
}
