import { posix } from 'node:path';
import { decodeBytesToUtf8, defineCommand, type Command, type CommandContext } from 'just-bash';
import { LIMITS } from '@skillhub/contract';
import { failed, printed } from './results';

type Original = NonNullable<CommandContext['origCommand']>;

const AT_START = { IFS: ' \t\n', OPTIND: '1', PATH: '/usr/bin:/bin' };

/** The library's own takes no options, and answers a `--help` that was meant for the script. */
const shell = (name: string) =>
  defineCommand(name, async (args, { fs, cwd, stdin, exportedEnv, signal, exec, execWithInheritedStdin }) => {
    const words = [...args];
    const settings: string[] = [];
    let letters = '';
    while (words[0]?.startsWith('-')) {
      const option = words.shift() ?? '';
      if (option === '--version') return printed('just-bash, which acts as GNU bash, version 5\n');
      if (option === '--') break;
      if (option.startsWith('--')) continue;
      letters += option;
      settings.push(...(option.match(/[aefnuvxC]/g) ?? []).map((letter) => `-${letter}`));
      if (option.endsWith('o')) settings.push('-o', words.shift() ?? '');
    }

    const isInline = letters.includes('c');
    const isPiped = !isInline && (letters.includes('s') || !words.length);
    const first = isPiped ? '' : (words.shift() ?? '');
    const inline = isPiped ? decodeBytesToUtf8(stdin) : first;
    const script = isInline || isPiped ? inline : await fs.readFile(fs.resolvePath(cwd, first)).catch(() => undefined);
    if (script === undefined) return failed(`${name}: ${first}: No such file or directory`, 127);

    const zero = (isInline ? words.shift() : first) || name;
    const positions = Object.fromEntries([zero, ...words].entries());
    const all = { '#': String(words.length), '@': words.join(' '), '*': words.join(' ') };
    const env = { ...AT_START, ...exportedEnv, ...positions, ...all };
    const run = (isPiped ? exec : execWithInheritedStdin) as NonNullable<typeof exec>;
    // Else a variable that was unset, such as a secret, would be back.
    const options = { env, replaceEnv: true, cwd, signal, rawScript: true };
    // On the script's first line, so that its lines keep their numbers.
    return run(settings.length ? `set ${settings.join(' ')}; ${script}` : script, options);
  });

const realpath = defineCommand('realpath', async (args, { fs, cwd }) => {
  const option = args.find((word) => /^-./.test(word) && !/^-[-em]$/.test(word));
  if (option) return failed(`realpath: unrecognized option '${option}'`);
  const resolve = (path: string, mayLack: number): Promise<string> =>
    fs.realpath(path).catch(async (error: unknown) => {
      if (!mayLack) throw error;
      return posix.join(await resolve(posix.dirname(path), mayLack - 1), posix.basename(path));
    });
  const mayLack = args.includes('-m') ? Infinity : Number(!args.includes('-e'));
  const paths = args.filter((word) => !word.startsWith('-')).map((path) => resolve(fs.resolvePath(cwd, path), mayLack));
  return printed((await Promise.all(paths)).map((path) => `${path}\n`).join(''));
});

/** The library's `-f` follows a link only at the path's end. */
const readlink = defineCommand('readlink', (args, context) =>
  /^-[fem]$/.test(args[0] ?? '')
    ? realpath.execute(
        args.filter((word) => word !== '-f'),
        context,
      )
    : (context.origCommand as Original)(args),
);

const SYSTEM = { s: 'Linux', n: 'sandbox', r: 'embedded', m: 'wasm32' };

const uname = defineCommand('uname', (args) => {
  const letters = args.join('') || 's';
  const asked = Object.entries(SYSTEM).filter(([letter]) => letters.includes(letter) || letters.includes('a'));
  return Promise.resolve(printed(`${asked.map(([, value]) => value).join(' ')}\n`));
});

/** A pipe's writer ends before its reader starts, so this has an end: just past the most that a command may print. */
const yes = defineCommand('yes', (args) => {
  const line = `${args.join(' ') || 'y'}\n`;
  return Promise.resolve(printed(line.repeat(LIMITS.commandOutputBytes / line.length + 1)));
});

/** Takes `-s`, which only hides complaints about files. */
const grep = defineCommand('grep', async (args, { origCommand }) => {
  const isQuiet = (word: string, index: number) =>
    /^-[rRinhHlLcoqvwxEFP]*s[rRinhHlLcoqvwxEFP]*$/.test(word) &&
    args[index - 1] !== '-e' &&
    !args.slice(0, index).includes('--');
  const words = args.flatMap((word, index) =>
    !isQuiet(word, index) ? word : word === '-s' ? [] : word.replace('s', ''),
  );
  const result = await (origCommand as Original)(words);
  return args.some(isQuiet)
    ? { ...result, stderr: result.stderr.replace(/^.*(?:No such file or|Is a) directory\n/gm, '') }
    : result;
});

/** Takes `-n1` and `-I{}` as it does `-n 1` and `-I {}`. */
const xargs = defineCommand('xargs', (args, { origCommand }) => {
  const [own, rest] = [[] as string[], [...args]];
  while (rest[0]?.startsWith('-')) {
    const [, option = '', value] = /^(-[InPd](?=.)|.*)(.+)?$/s.exec(rest.shift() ?? '') ?? [];
    own.push(option, ...(value ? [value] : /^-[InPd]$/.test(option) ? rest.splice(0, 1) : []));
  }
  return (origCommand as Original)([...own, ...rest]);
});

const constant = (name: string, line: string) => defineCommand(name, () => Promise.resolve(printed(`${line}\n`)));

export const EXTRA_COMMANDS: Command[] = [
  ...['bash', 'sh'].map(shell),
  grep,
  xargs,
  realpath,
  readlink,
  uname,
  yes,
  constant('whoami', 'agent'),
  constant('hostname', SYSTEM.n),
];
