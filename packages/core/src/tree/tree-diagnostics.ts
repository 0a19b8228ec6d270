import { LIMITS, type Diagnostic } from '@skillhub/contract';
import { mebibytes } from '../mebibytes';

const LEFT_OUT = {
  LINK_ESCAPES: ['is a link that leads out of the source', 'Put the file itself in the skill.'],
  LINK_DANGLES: ['is a link to something that does not exist', 'Correct or remove the link.'],
  LINK_LOOPS: ['is a link that leads back to itself', 'Correct or remove the link.'],
  PATH_UNSAFE: [
    'has a name that cannot be stored safely',
    'Use UTF-8, no control characters, and at most 1,024 characters.',
  ],
  ENV_FILE: ['may hold secrets', 'Rename it to .env.example if agents should read it.'],
  SUBMODULE: ['is a git submodule', 'Install from its own repository.'],
  FILE_UNREADABLE: ['could not be read', "Let the server's user read it."],
} as const;

export function leftOut(code: keyof typeof LEFT_OUT, file: string): Diagnostic {
  const [cause, fix] = LEFT_OUT[code];
  const severity = code === 'FILE_UNREADABLE' ? 'error' : 'warning';
  return { code, severity, message: `${JSON.stringify(file)} ${cause}, so it was left out.`, fix, file };
}

export const lfsPointer = (file: string): Diagnostic => ({
  code: 'LFS_POINTER',
  severity: 'warning',
  message: `${JSON.stringify(file)} is a Git LFS pointer, not the file that it stands for.`,
  fix: 'Commit the file to git itself.',
  file,
});

const TRIM = 'Leave out what the skill does not need.';

/** One error for each limit that the files pass. */
export function overLimits(files: readonly { path: string; size: number }[]): Diagnostic[] {
  const errors: Diagnostic[] = [];
  const refuse = (code: Diagnostic['code'], message: string, file?: string) =>
    errors.push({ code, severity: 'error', message, fix: TRIM, file });

  if (files.length > LIMITS.skillFiles)
    refuse('TOO_MANY_FILES', `The skill has ${files.length} files; the limit is ${LIMITS.skillFiles}.`);
  const large = files.find((file) => file.size > LIMITS.fileBytes);
  if (large) {
    const sizes = `${mebibytes(large.size)}; the limit for one file is ${mebibytes(LIMITS.fileBytes)}`;
    refuse('FILE_TOO_LARGE', `${JSON.stringify(large.path)} is ${sizes}.`, large.path);
  }
  const total = files.reduce((sum, file) => sum + file.size, 0);
  if (total > LIMITS.skillBytes)
    refuse('SKILL_TOO_LARGE', `The skill is ${mebibytes(total)}; the limit is ${mebibytes(LIMITS.skillBytes)}.`);
  return errors;
}
