import { isMention } from './is-mention';
import { matchAt, type Match } from './match';
import { fromBytes, has, search } from './pattern';
import type { TextFile } from './read-file';
import type { Hit, Rule } from './rule';
import { CREDENTIAL_RULES } from './rules/credentials';
import { DESTRUCTIVE_RULES } from './rules/destructive';
import { EXFILTRATION_RULES } from './rules/exfiltration';
import { INSTRUCTION_RULES } from './rules/instructions';
import { OBFUSCATION_RULES } from './rules/obfuscation';
import { ORDER_RULES } from './rules/orders';
import { PERSISTENCE_RULES } from './rules/persistence';
import { SECRET_RULES } from './rules/secrets';
import type { Spans } from './spans';

export const RULES: readonly Rule[] = [
  ...CREDENTIAL_RULES,
  ...EXFILTRATION_RULES,
  ...INSTRUCTION_RULES,
  ...ORDER_RULES,
  ...OBFUSCATION_RULES,
  ...DESTRUCTIVE_RULES,
  ...PERSISTENCE_RULES,
  ...SECRET_RULES,
];

/** Matches of one rule that are judged in one skill. Past this the skill is held, so a flood hides nothing. */
const MOST_MATCHES = 2000;
export const TOO_MUCH: Hit['rule'] = {
  id: 'too-much-to-judge',
  category: 'obfuscation',
  reason: 'Holds so much text of a suspect kind, or a command so long, that the rest could not be judged.',
};

/** What the files of one skill share. */
export interface Scan {
  sends: () => boolean;
  judged: Map<Rule, number>;
}

export function scanRules(file: TextFile, triggered: Spans, scan: Scan): Hit[] {
  const hits: Hit[] = [];
  for (const rule of RULES) {
    const spans = triggered.get(rule);
    if (!spans) continue;
    let judged = scan.judged.get(rule) ?? 0;
    for (const { start, end } of spans) {
      const text = file.text.slice(start, end);
      if (rule.hint && !has(rule.hint, text)) continue;
      let found = search(rule.pattern, text);
      for (; found && judged <= MOST_MATCHES; found = search(rule.pattern, text, found.index + found[0].length)) {
        const match = matchAt(file, start + found.index, found[0].length, scan.sends);
        const hit = ++judged > MOST_MATCHES ? hitOf(TOO_MUCH, 'serious', match) : judge(rule, match);
        if (hit) hits.push(hit);
      }
    }
    scan.judged.set(rule, judged);
  }
  return hits;
}

function judge(rule: Rule, match: Match): Hit | undefined {
  const verdict = rule.judge ? rule.judge(match) : 'serious';
  if (verdict !== 'serious' || !isMention(match, rule.kind)) return verdict && hitOf(rule, verdict, match);
  return hitOf({ ...rule, reason: `${rule.reason} Here it seems only to be quoted as a warning.` }, 'notice', match);
}

function hitOf(rule: Hit['rule'], severity: Hit['severity'], { offset, before, text, after }: Match): Hit {
  // The lead-in starts at a space, so that neither a secret nor a character is cut in two.
  const lead = before.length > 60 ? before.slice(-60).replace(/^[^ ]*/, '') : before;
  return { rule, severity, offset, excerpt: () => fromBytes(lead + text + after) };
}
