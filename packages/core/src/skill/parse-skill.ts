import { LIMITS, type Diagnostic, type Manifest } from '@skillhub/contract';
import { decodeText } from './decode-text';
import { readFrontmatter } from './read-frontmatter';
import { readManifest } from './read-manifest';
import { PROFILE_FILE, readProfile } from './read-profile';
import { MANIFEST_FILE, readReferences } from './read-references';
import { CODEX_FILE, readSideFile } from './read-side-file';
import { Refusal, Report } from './report';
import { Section } from './section';
import { opensWithGates, splitFrontmatter, type Split } from './split-frontmatter';
import { emptyMap, mapToJson, type YamlMap } from './yaml-node';
import { YamlReader } from './yaml-reader';

/** Files beside the entry that the parser wants. */
export const SIDE_FILES: readonly string[] = [CODEX_FILE, MANIFEST_FILE, PROFILE_FILE];

export interface SkillInput {
  entry: Uint8Array;
  /** As spelt: `SKILL.md`, `skill.md` and so on. */
  entryPath: string;
  /** The folder's name; for a repository's root, the repository's. */
  folder: string;
  /** Every file of the skill. */
  paths: readonly string[];
  /** Those of SIDE_FILES that exist. */
  sideFiles: ReadonlyMap<string, Uint8Array>;
}

export interface ParsedSkill {
  manifest: Manifest;
  frontmatter: Record<string, unknown>;
  body: string;
  diagnostics: Diagnostic[];
}

/** Never throws. A diagnostic of severity `error` makes the skill invalid; its name is usable even then. */
export function parseSkill({ entry, entryPath, folder, paths, sideFiles }: SkillInput): ParsedSkill {
  const report = new Report(entryPath);
  const reader = new YamlReader(report);
  const codex = readSideFile(sideFiles.get(CODEX_FILE));
  const references = readReferences(sideFiles.get(MANIFEST_FILE), paths);
  const { profile, diagnostics: ofProfile } = readProfile(sideFiles.get(PROFILE_FILE));
  let body = '';
  const finish = (map: YamlMap | undefined): ParsedSkill => {
    const top = new Section(map ?? emptyMap(), report, reader);
    const manifest = readManifest({
      top,
      codex,
      references,
      profile,
      body,
      declared: map !== undefined,
      folder,
      paths,
    });
    const diagnostics = [...report.diagnostics, ...codex.diagnostics, ...references.diagnostics, ...ofProfile];
    return { manifest, frontmatter: mapToJson(top.map), body, diagnostics };
  };
  try {
    const split = splitFrontmatter(readEntry(entry));
    body = split.body;
    checkFences(split, report);
    return finish(split.kind === 'found' ? readFrontmatter(split.yaml, split.line, reader) : undefined);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The repairs made before giving up would only bury the cause.
    report.diagnostics.length = 0;
    report.add('error', error.finding);
    return finish(undefined);
  }
}

function readEntry(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.entryBytes) {
    const message = `The file is larger than ${LIMITS.entryBytes / 2 ** 20} MiB.`;
    throw new Refusal({ code: 'ENTRY_TOO_LARGE', message, fix: 'Move detail to files under `references/`.' });
  }
  const text = decodeText(bytes);
  if (text === undefined) {
    const message = 'The file is binary, or its encoding is neither UTF-8 nor UTF-16 with a byte order mark.';
    throw new Refusal({ code: 'ENCODING', message, fix: 'Save it as UTF-8 text.' });
  }
  if (!/\S/.test(text)) {
    const fix = 'Write a name and a description between two `---` lines, then the instructions.';
    throw new Refusal({ code: 'ENTRY_EMPTY', message: 'The file is empty.', fix });
  }
  return text;
}

function checkFences(split: Split, report: Report): void {
  if (split.kind === 'unclosed') {
    const fix = 'Add a line `---` after the last key.';
    const message = 'The frontmatter is opened but never closed.';
    throw new Refusal({ code: 'FRONTMATTER_UNCLOSED', message, fix, line: split.line });
  }
  if (split.kind === 'found') {
    const message = 'The first line of the file is not `---`, so other tools will miss the frontmatter.';
    const fix = 'Make `---` the very first line.';
    if (!split.tidy) report.add('warning', { code: 'YAML_REPAIRED', message, fix, line: 1 });
    return;
  }
  const fix = 'Start the file with its keys, such as `name` and `description`, between two `---` lines.';
  if (opensWithGates(split.body)) {
    const message = 'The file says what the skill needs, but not between two `---` lines, so that cannot be read.';
    throw new Refusal({ code: 'GATE_UNREADABLE', message, fix, line: 1 });
  }
  const message = "There is no frontmatter, so the folder's name and the first paragraph are used.";
  report.add('warning', { code: 'FRONTMATTER_MISSING', message, fix, line: 1 });
}
