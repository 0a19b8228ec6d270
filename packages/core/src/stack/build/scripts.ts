import { nameOf } from '../../tree/paths';
import type { Prospect } from './prospect';

/** `parse` runs none of the script. */
const LANGUAGES = [
  {
    ending: /\.py$/,
    program: 'python3',
    parse: `python3 -c 'import ast, sys; ast.parse(open(sys.argv[1], "rb").read())'`,
  },
  { ending: /\.[cm]?js$/, program: 'node', parse: 'node --check' },
  { ending: /\.(?:ba)?sh$/, program: 'bash', parse: 'bash -n' },
];
const CALL = /\b(?:python3?|node|bash|sh|uv run) +(?:\.\/|\{baseDir\}\/)?(scripts\/[\w./-]{1,100}\.\w{2,3})\b/g;

/** The scripts that the instructions name. Others are libraries, templates or tests. */
export function scriptsToTry({ files, body }: Pick<Prospect, 'files' | 'body'>) {
  return files.flatMap(({ path }) => {
    const language = LANGUAGES.find(({ ending }) => ending.test(path));
    const isSample = /(?:^|\/)(?:templates?|examples?|assets|references?|tests?)\//.test(path);
    return language && !isSample && body.includes(nameOf(path)) ? { path, ...language } : [];
  });
}

/** A path for each time that the instructions run a script which the skill does not have. */
export function missingScripts({ files, body }: Prospect): string[] {
  const names = new Set(files.map(({ path }) => nameOf(path)));
  return [...body.matchAll(CALL)].flatMap(([, path = '']) => (names.has(nameOf(path)) ? [] : path));
}
