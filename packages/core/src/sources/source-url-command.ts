import { badUrl, refuseControlCharacters } from './source-url-error';

export interface Command {
  address: string;
  ref?: string;
  skill?: string;
}

const COMMAND =
  /^(?:[$>%] +)?(?:(?:(?:npx|bunx|pnpx|pnpm dlx|yarn dlx) +(?:(?:-y|--yes) +)?)?(?:skills(?:@[\w.]+)? +(?:add|install)|add-skill)|git +clone|gh +repo +clone) +/;
const SKILL_OPTIONS = ['--skill', '-s'];
const REF_OPTIONS = ['--branch', '-b'];
const OTHER_OPTIONS_WITH_VALUE = ['--agent', '-a', '--depth', '--filter', '--origin', '-o', '--config', '-c', '-j'];

/** Takes the address out of quotes, or out of a command copied from a README. Nothing is run, and other options are dropped. */
export function readCommand(pasted: string): Command {
  const text = unwrap(pasted.replace(/\\\r?\n/g, ' ').replace(/[\u200B\u2060\uFEFF]/g, ''));
  refuseControlCharacters(text);
  const prefix = COMMAND.exec(text)?.[0];
  if (!prefix && !/ (?:--skill|-s)[ =]/.test(text)) return { address: text };

  const words = text.slice(prefix?.length).match(/(?:"[^"]*"|'[^']*'|[^ ])+/g) ?? [];
  const options = new Map<string, string[]>();
  let address: string | undefined;
  for (let word = words.shift(); word !== undefined && !/^(?:&&|;|\||#)$/.test(word); word = words.shift()) {
    if (!word.startsWith('-')) {
      address ??= unwrap(word);
      continue;
    }
    const [name = '', inline] = word.split(/=(.*)/);
    const kind = SKILL_OPTIONS.includes(name) ? 'skill' : REF_OPTIONS.includes(name) ? 'ref' : undefined;
    if (!kind && !OTHER_OPTIONS_WITH_VALUE.includes(name)) continue;
    // `git clone -s` means "shared", and takes no value.
    if (name === '-s' && prefix?.includes('clone')) continue;
    const values = [inline ?? words.shift() ?? ''];
    while (kind === 'skill' && address && /^[\p{L}\p{N}"']/u.test(words[0] ?? '')) values.push(words.shift() ?? '');
    if (kind) options.set(kind, [...(options.get(kind) ?? []), ...values.map(unwrap)]);
  }
  if (!address) throw badUrl('The command names no repository.');
  // With several skills, or `*`, all are offered and the person picks.
  const skills = options.get('skill') ?? [];
  const skill = skills.length === 1 && skills[0] !== '*' ? skills[0] : undefined;
  return { address, ref: options.get('ref')?.at(-1), skill };
}

const PAIRS = ['""', "''", '``', '<>', '“”', '‘’', '「」'];

function unwrap(wrapped: string): string {
  let text = wrapped.trim();
  while (text.length > 1 && PAIRS.includes(text.charAt(0) + text.slice(-1))) text = text.slice(1, -1).trim();
  return text;
}
