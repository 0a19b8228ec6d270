import type { Report } from './report';
import type { Section } from './section';
import { nameProblem } from './skill-name';
import { isLongerThan, quote } from './text';

const PORTABLE_CHARS = 64;
const PORTABLE_FIX = `Use up to ${PORTABLE_CHARS} lower-case letters, digits and single hyphens, such as \`pdf-tools\`.`;

/** Always a usable name. `declared` is false when there is no frontmatter, which has been reported already. */
export function readName(top: Section, folder: string, declared: boolean): string {
  const { report } = top;
  const folderName = folder.normalize('NFC').trim();
  const fallback = nameProblem(folderName) ? 'skill' : folderName;
  const field = top.field('name');
  if (!field) {
    const message = `There is no name, so ${quote(fallback)} is used.`;
    if (declared) report.add('warning', { code: 'NAME_MISSING', message, fix: `Add \`name: ${fallback}\`.` });
    return fallback;
  }

  const { node, line } = field;
  const name = node.kind === 'scalar' ? (top.text('name') ?? '').normalize('NFC') : '';
  const problem =
    node.kind === 'scalar'
      ? (nameProblem(name) ?? nameProblem(node.text.normalize('NFC').trim()))
      : `The name is a ${node.kind}, not text.`;
  if (problem) {
    report.add('error', { code: 'NAME_INVALID', message: problem, fix: PORTABLE_FIX, line });
    return fallback;
  }
  checkPortable(name, line, report);
  if (name !== folderName) {
    report.add('warning', {
      code: 'NAME_FOLDER_MISMATCH',
      message: `The name ${quote(name)} differs from the folder's, ${quote(folderName)}. The hub uses ${quote(name)}.`,
      fix: 'Rename one to match the other: some tools look a skill up by its folder.',
      line,
    });
  }
  return name;
}

function checkPortable(name: string, line: number, report: Report): void {
  const short = !isLongerThan(name, PORTABLE_CHARS);
  if (short && /^[a-z\d]+(?:-[a-z\d]+)*$/.test(name)) return;
  const folded = name.normalize('NFKC');
  const validates = short && folded === folded.toLowerCase() && /^[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*$/u.test(folded);
  const message = validates
    ? `The name ${quote(name)} has letters outside a-z, which some tools refuse.`
    : `The name ${quote(name)} does not follow the Agent Skills specification, so other tools may refuse it.`;
  report.add(validates ? 'info' : 'warning', { code: 'NAME_NOT_PORTABLE', message, fix: PORTABLE_FIX, line });
}
