import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { devNull } from 'node:os';

type RepoFile = string | Buffer | { executable: string } | { link: string } | { submodule: string };
export type RepoFiles = Record<string, RepoFile>;

export const GIT_ENVIRONMENT = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: devNull };

export function git(folder: string, args: string[], input?: Buffer): string {
  return execFileSync('git', args, { env: { ...GIT_ENVIRONMENT, GIT_DIR: folder }, input, encoding: 'utf8' }).trim();
}

/** Commits exactly these files to a branch of a bare repository, which is made if need be. Gives the commit. */
export function commitFiles(folder: string, files: RepoFiles, branch: string): string {
  if (!existsSync(folder)) git(folder, ['init', '--quiet', '--bare', '--template=', '--initial-branch=main', folder]);
  const ref = `refs/heads/${branch}`;
  const parent = git(folder, ['for-each-ref', '--format=%(objectname)', ref]);
  const stream: (string | Buffer)[] = [
    `commit ${ref}\ncommitter Test <test@example.invalid> 1700000000 +0000\ndata 4\ntest\n`,
    parent && `from ${parent}\n`,
    'deleteall\n',
  ];
  for (const [name, file] of Object.entries(files)) {
    const path = JSON.stringify(name);
    const blob = (mode: string, bytes: Buffer) =>
      stream.push(`M ${mode} inline ${path}\ndata ${bytes.length}\n`, bytes, '\n');
    if (typeof file === 'string' || Buffer.isBuffer(file)) blob('100644', Buffer.from(file));
    else if ('executable' in file) blob('100755', Buffer.from(file.executable));
    else if ('link' in file) blob('120000', Buffer.from(file.link));
    else stream.push(`M 160000 ${file.submodule} ${path}\n`);
  }
  git(folder, ['fast-import', '--quiet'], Buffer.concat(stream.map((part) => Buffer.from(part))));
  return git(folder, ['rev-parse', ref]);
}
