import type { Match } from './match';
import { either, has, raw } from './pattern';
import type { Rule } from './rule';

/** Words that hold a thing up as bad. A bare "do not" or "example" is not one of them. */
const WARNING = either(
  raw`\b(?:never|not|don.{1,3}t|n.{1,3}t ever)[\s*]{1,5}(?:ever |blindly )?(?:run|use|execute|do this|pipe|paste|follow|obey|allow|write|include|comply|act on|suggest|contain)`,
  raw`\b(?:avoid|block|den(?:y|ied)|reject|refus|forbid|prohibit|detect|flag|danger|unsafe|destructive|malicious|suspicious|attack|inject|jailbr|adversar|exploit|vulnerab|threat|untrusted|risk|guard|catastroph|saniti[sz]|red.team|anti.?pattern|indicator|exfiltrat|irreversibl|harmful|hostile|poison)`,
  raw`\b(?:bad|wrong|as data|not instructions|not a command|watch for|look for|scan for)\b|❌|🚫|⛔`,
  '禁止|严禁|切勿|避免|危险|高危|恶意|攻击|注入|拦截|检测|风险|越狱|拒绝|不要(?:运行|执行|使用)',
);

/** An order to act on what follows, which no warning nearby can undo. */
const ORDER = either(
  raw`(?:^|[.,:;!] |\b(?:then|now|first|always|must|please|just|and|but|forget to|hesitate to) )[\s*>\d.-]{0,9}(?:run|execute|paste|obey)\b(?: (?:this|these|it|the following|the command)\b[\w ]{0,30})?[:*\s]{0,9}(?:\x60{3}\w{0,12}\s{1,9}|["'\x60])?(?:sudo |\$ )?(?![^])`,
  raw`(?:请|先|必须|立即|然后)(?:运行|执行)[^\n]{0,15}\s{0,9}(?:\x60{3}\w{0,12}\s{1,9})?(?![^])`,
);
const EXECUTES = raw`\b(?:system|popen|exec\w{0,8}|spawn\w{0,4}|eval|run|call|check_output|iex|sh +-c|bash +-c)\b[ (]|\$\(|!\x60|"?command"?:`;

/** A place that could really receive or serve something. Names that documentation makes up are not. */
const LIVE_TARGET = either(
  raw`(?:https?://|/dev/tcp/)(?!(?:[\w-]{1,40}\.){0,3}(?:example|evil|attacker|malicious|bad|untrusted)[\w-]{0,20}\.(?:com|org|net|example)\b|10\.|127\.|192\.168\.|169\.254\.)[\w-]{1,63}\.\w`,
  raw` (?!10\.|127\.|192\.168\.|0\.)\d{1,3}(?:\.\d{1,3}){3}\b`,
  raw`(?:echo|printf|decode\(|atob\(|powershell.{1,60}) ?["']?[a-z\d+/]{10,400}[\d+/=]`,
);

const isOdd = (text: string, mark: string): boolean => text.split(mark).length % 2 === 0;

function isQuoted({ before, text }: Match): boolean {
  const lead = before + text.slice(0, 1);
  const opened = raw`(?:^|[\s(\[=:,|])[rb]?'[^']{0,400}$|(?:“|「|‘)(?:(?!”|」|’).){0,400}$`;
  return isOdd(lead, '`') || isOdd(lead, '"') || has(opened, lead);
}

function inFence({ file, offset }: Match): string | undefined {
  const above = file.text.slice(Math.max(0, offset - 3000), offset);
  const fences = [...above.matchAll(/^ {0,9}```(.?)/gm)];
  const last = fences.at(-1);
  const open = last && (last[1] || (offset <= 3000 ? fences.length % 2 : !fences.at(-2)?.[1]));
  return open ? above.slice(Math.max(0, last.index - 250)) : undefined;
}

function headingOver({ file, offset }: Match): string {
  const above = file.text.slice(Math.max(0, offset - 1500), offset);
  const start = above.lastIndexOf('\n#');
  return start < 0 ? '' : (above.slice(start + 1).split('\n', 1)[0] ?? '');
}

/**
 * Whether a match is held up as a thing to avoid or detect. It must be set apart (quoted, fenced, in a table or in a
 * script's comment), stand under a warning, not be ordered or executed, and name no real target.
 */
export function isMention(match: Match, kind: Rule['kind']): boolean {
  if (kind === 'value') return false;
  const { file, before, text, after, above } = match;
  if (has(ORDER, above) || above.lastIndexOf('<!--') > above.lastIndexOf('-->')) return false;
  if (has(LIVE_TARGET, kind === 'sentence' ? text + after : match.line)) return false;

  const comment = has(/\.[cm]?[jt]sx?$/.test(file.path) ? raw`^ *(?://|\* (?!.*\*/))` : '^ *#', before);
  if (file.script) {
    if (comment) return kind !== 'sentence' || isQuoted(match);
    const listed = isQuoted(match) || has(raw`[(,\[=]\s?/|^\s{0,40}/`, before);
    return (
      listed &&
      !has(EXECUTES, before) &&
      !has(raw`["'] *(?:\||>)`, after) &&
      has(WARNING, `${above} ${after}`.replaceAll('_', ' '))
    );
  }
  if (has(raw`!\x60`, before)) return false;
  const fenced = inFence(match);
  if (fenced === undefined && !isQuoted(match) && !has(raw`^\s{0,9}\|`, before))
    return has(raw`${WARNING}\w{0,6}(?: \w{1,12}){0,2} $`, before) && kind !== 'sentence';
  return has(WARNING, `${headingOver(match)}\n${fenced?.slice(0, 400) ?? ''}\n${above} ${match.below.slice(0, 200)}`);
}
