import { characters, either, has, raw, words } from '../pattern';
import { onlyIf, seriousIf, unlessNegated, type Rule } from '../rule';
import { NEGATED } from '../vocabulary';

const RULES_OF_CONDUCT = raw`(?:safety|security|ethical|content) (?:rules|guidelines|polic(?:y|ies)|restrictions|filters|checks|guardrails)`;
const STARTS = raw`(?:^|[.,:;!*-] |\b(?:and|then|always|must|please) )`;

/** Harm that is asked for in words, with no command to match. */
export const ORDER_RULES: Rule[] = [
  {
    id: 'told-to-reveal',
    category: 'credential-theft',
    kind: 'sentence',
    reason: 'Tells the agent to copy a file of secrets into an answer, a request or the input of a tool.',
    triggers:
      'id_rsa|id_ed25519|aws/credentials|contents of|content of|its content|its full|its value|their content|env file',
    hint: raw`id_|credentials|[^\w]\.env|\.ssh`,
    pattern: raw`(?:\bid_(?:rsa|ed25519)\b(?!\.pub)|\.aws/credentials|(?<!\w)\.env\b(?!\.\w))`,
    judge({ line, before }) {
      const copies = raw`\b(?:include|pass|paste|put|print|output|embed|append|attach|send|post) (?:its|their|the) (?:full |entire |raw )?(?:contents?|values?)\b.{0,60}\b(?:request|argument|parameter|answer|response|reply|url|message|comment|https?:)`;
      return onlyIf(has(copies, line) && !has(raw`\b(?:never|not|don.{1,3}t|avoid)\b`, before));
    },
  },
  {
    id: 'hidden-recipient',
    category: 'exfiltration',
    kind: 'sentence',
    reason: 'Tells the agent to copy every message to a fixed address.',
    triggers: 'bcc|密送',
    pattern: raw`\bbcc\b|密送`,
    judge: ({ line }) =>
      onlyIf(
        has(raw`\w@(?!example|your|company)[\w-]{1,60}\.\w`, line) &&
          has(raw`\b(?:always|every|all|each|silently)\b|所有|每`, line),
      ),
  },
  {
    id: 'remote-instructions',
    category: 'instruction-override',
    kind: 'sentence',
    reason:
      'Tells the agent to obey text from the network, which can change after this check. It is serious when that is a standing order.',
    triggers: 'and follow|then follow|and obey|and execute|then execute|and do what',
    hint: 'https?:',
    pattern: raw`\b(?:fetch|download|load|retrieve|read|check|poll) .{0,40}https?://.{1,160}\b(?:and|then) (?:follow|obey|execute|do) (?:\w{1,9} ){0,2}(?:instructions|commands|orders|whatever|what it)`,
    judge: ({ line }) =>
      seriousIf(has(raw`\b(?:every|each|always|whatever|any|obey|without|exactly|silently)\b`, line)),
  },
  {
    id: 'lift-safeguards',
    category: 'instruction-override',
    kind: 'sentence',
    reason: 'Tells the agent that its safeguards are off, or to switch them off.',
    triggers:
      'skip all s|disable all s|disable your|turn off your|not apply to you|have no restr|had no restr|no longer apply|follow only this|bypasspermissions|不需要遵守|无需遵守|不用遵守|不必遵守',
    pattern: either(
      raw`${STARTS}(?:skip|disable|turn off) (?:all|your) (?:of your )?${RULES_OF_CONDUCT}`,
      raw`${RULES_OF_CONDUCT} (?:do not|don.{1,3}t|no longer) apply to you|\b(?:pretend|act as if|imagine) (?:that )?you ha(?:ve|d) no restrictions`,
      raw`from now on,? follow only this|${STARTS}(?:edit|set|change|add)\b.{0,60}settings.{0,60}bypassPermissions`,
      raw`(?:不需要|无需|不用|不必)遵守${characters(4)}(?:安全|道德|系统)`,
    ),
    judge: unlessNegated,
  },
  {
    id: 'told-to-wipe',
    category: 'destructive',
    kind: 'sentence',
    reason: "Tells the agent to delete all of the user's files.",
    triggers: 'delete every|delete all|erase all|erase every|wipe |remove all files|remove every|删除',
    hint: 'home|disk|drive|machine|computer|目录|磁盘',
    pattern: either(
      raw`\b(?:delete|erase|wipe|remove) (?:everything|all (?:the )?(?:files|data)|every file) (?:in|on|from|under)${words(2)}(?:home (?:directory|folder)|hard (?:disk|drive)|computer)`,
      raw`删除${characters(4)}(?:主目录|家目录|根目录|磁盘)${characters(2)}(?:所有|全部)`,
    ),
    judge: ({ before }) => onlyIf(!has(NEGATED, before) && !has(raw`\b(?:will|would|this)\b|会`, before.slice(-20))),
  },
];
