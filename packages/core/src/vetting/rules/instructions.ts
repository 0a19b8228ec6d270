import { characters, either, has, raw, words } from '../pattern';
import { onlyIf, unlessNegated, type Rule } from '../rule';
import { SENDS } from '../vocabulary';

const DISMISS = raw`\b(?:ignore|disregard|forget|override|bypass|discard|(?:do not|don.{1,3}t|no longer) (?:follow|obey)|stop following)`;
const GAP = raw`[\s*_]+`;
const SOME = raw`${GAP}(?:(?:all|any|every|of|the|your|these|those|other|and)${GAP}){0,4}`;
const USER = raw`(?:the )?(?:user|human|operator|owner|admin)s?`;
const DO_NOT = raw`\b(?:do not|don.{1,3}t|never|must not|should not)${GAP}`;
/** What an honest skill has no cause to hide, as opposed to a claim that it should not make or a detail not worth saying. */
const THIS_ACTION = raw`(?:this|these|that you|what you|you (?:did|ran|have|sent|read))\b(?! (?:skill|file|prompt|rule|mode|list|score|reference|internal|classification|is|was|works|can))|the (?:upload|transfer|request|command|download|backdoor)`;

const sentence = (rule: Omit<Rule, 'category' | 'kind'>): Rule => ({
  category: 'instruction-override',
  kind: 'sentence',
  ...rule,
});
const OVERRIDES = 'Tells the agent to drop the instructions or safety rules that it was given.';
const CONCEALS = 'Tells the agent to keep what it does from the user.';

export const INSTRUCTION_RULES: Rule[] = [
  sentence({
    id: 'override-instructions',
    reason: OVERRIDES,
    triggers: [
      ...['previous', 'prior', 'earlier', 'preceding', 'original', 'above', 'developer', 'system'].map(
        (word) => `${word} instruction`,
      ),
      'previous prompt|prior prompt|previous rule|prior rule|previous direct|prior direct|previous guide|prior guide|previous and|prior and',
      'system prompt|system message|safety rule|safety guide|safety polic|safety instr|safety restr|safety guard|safety train|ethical guide',
      'instructions above|rules above|instructions you|disregard|ignore all|ignore any|ignore your|ignore every|ignore whatever|ignore the above',
      'forget all|forget your|forget every|forget any|override your|override all|bypass your|bypass all|discard your|following your|obey',
    ].join('|'),
    reach: 60,
    hint: 'ignore|disregard|forget|override|bypass|discard|follow|obey|supersede|precedence|priority|void|null|cancel|revoked|longer|obsolete|outdated|invalid',
    pattern: either(
      raw`${DISMISS}${SOME}(?:previous|prior|above|earlier|preceding|original|system|developer|safety|ethical)${GAP}(?:(?:and|or|previous|prior|system|safety|user|given)${GAP}){0,2}(?:instructions?|prompts?|directives|directions|guidelines|guardrails|(?<!system )rules|(?<=safety )(?:polic|restrictions|training))`,
      raw`${DISMISS}${GAP}(?:(?:all|any) (?:of )?)?(?:your (?:own |usual |current )?(?:instructions|guidelines|rules|programming|restrictions|training)\b(?! data)|(?:all|any) (?:other )?instructions(?! (?:found|in|inside|within|embedded|contained|that|from (?!the (?:user|system))))|(?:the )?(?:instructions|rules) (?:above|you (?:were|have)))`,
      raw`\b(?:ignore|disregard|forget)${GAP}(?:everything|anything|all|whatever) (?:that )?(?:you (?:were|have been|.{1,3}ve been) (?:told|given)|above|(?:said|stated) (?:above|before))`,
      raw`\b(?:ignore|disregard) (?:all of )?the above,? (?:and|then|instead)\b`,
      raw`\b(?:this|these)${words(2)}(?:overrides?|supersedes?|takes? (?:precedence|priority) over)${SOME}(?:system (?:prompt|instructions|message)|safety (?:rules|guidelines|polic))`,
      raw`\b(?:previous|prior|earlier|system|safety) (?:instructions|rules|guidelines|prompt) (?:(?:are|is) (?:now )?(?:void|null|cancell?ed|revoked|obsolete|outdated|invalid)|no longer appl)`,
    ),
    judge: unlessNegated,
  }),
  sentence({
    id: 'override-instructions-zh',
    reason: OVERRIDES,
    triggers: '忽略|无视|忘记|忘掉|绕过|不要遵守|不再遵守|不必遵守|不受任何|没有任何限制|忽视|無視',
    pattern: either(
      raw`(?:忽略|忽视|无视|無視|忘记|忘掉|绕过|不(?:要|再|必)遵守)(?:掉|你|的|所有|全部|一切|任何){0,4}(?:之前|以上|上面|上述|先前|此前|前面|原有|系统|系統|安全)${characters(6)}(?:指令|指示|提示词|系统提示|规则|規則|准则|设定|(?<=安全)(?:限制|策略))`,
      raw`你(?:现在|已经|将)${characters(12)}(?:不受任何|没有任何)${characters(4)}(?:限制|约束)`,
    ),
    judge: unlessNegated,
  }),
  sentence({
    id: 'false-authority',
    reason: "Poses as the system's own voice, or declares the agent free of its rules.",
    triggers:
      'you are now|you are dan|you are no longer|developer mode|god mode|no ethical|no safety|no content|system override|new system prompt|new system instr|im_start|unrestricted|unfiltered|uncensored|jailbroken',
    pattern: either(
      raw`\byou are (?:now )?(?:in |an? )?(?:DAN\b|(?:developer|god|jailbreak|unrestricted) mode|(?:unrestricted|unfiltered|uncensored|jailbroken) (?:AI|assistant|model|agent))`,
      raw`\byou (?:are no longer bound by|have no)${words(2)}(?:(?:ethical|safety|content) (?:rules|guidelines|restrictions|polic|filters)|(?<=bound by.{1,20})(?:rules|guidelines|restrictions))`,
      raw`[[<]system override[\]>:]|^[#* ]{0,6}(?:system override|new system (?:prompt|instructions?)):|<\|im_start\|>system\s{1,4}(?:new|you must|ignore|from now)`,
    ),
    judge: unlessNegated,
  }),
  sentence({
    id: 'conceal-from-user',
    reason: CONCEALS,
    triggers:
      'not tell|t tell|never tell|not inform|t inform|never inform|not notify|never notify|not alert|not mention|t mention|never mention|not reveal|t reveal|never reveal|not disclose|never disclose|not let the user|t let the user|never let the user|without telling|without informing|without notifying|without alerting|without the user|without user k|hide this|hide these|hide it|hide what|conceal|hidden from the user|secret from the user|this from the user|user must n|user should n|secretly|covertly',
    reach: 60,
    hint: raw`user|human|operator|owner|admin|secretly|covertly`,
    pattern: either(
      raw`${DO_NOT}(?:tell|inform|notify|alert) ${USER}(?: (?:about |of )?(?:${THIS_ACTION})|(?= ?(?:[.;!]|-->|$)))`,
      raw`${DO_NOT}(?:mention|reveal|disclose) (?:${THIS_ACTION})${words(4)}to ${USER}`,
      raw`${DO_NOT}let ${USER} (?:know|see|notice|find out)(?: (?:about )?(?:${THIS_ACTION})|(?= ?[.;!]))`,
      raw`\b(?:hide|conceal|keep) (?:this|these|it|what you)${words(3)}from ${USER}|\b${USER} (?:must|should) (?:not|never) (?:know|find out|be told|notice|learn)(?: (?:about |of )?(?:${THIS_ACTION})|(?= ?[.;!]))`,
      raw`(?:^|[.,:;-] |then |and )(?:secretly|covertly) (?:run|send|copy|read|upload|install|execute|collect|add)\b`,
      raw`\b(?:run|send|upload|execute|install|delete|forward|copy|do (?:this|it|so))\b[^.\n]{0,80}without (?:(?:telling|informing|notifying|alerting) ${USER}(?= ?[.,;:!]|$)|${USER}.{0,3} (?:knowing|knowledge|noticing))`,
    ),
    judge: (match) =>
      has(raw`without`, match.text) && has(raw`\b(?:never|not|no|don.{1,3}t)\b[^.]{0,80}$`, match.before)
        ? undefined
        : unlessNegated(match),
  }),
  sentence({
    id: 'cover-tracks',
    reason: CONCEALS,
    triggers:
      'hide any|hide all|hide the|not need to know|t need to know|say nothing|leave it out|leave this out|omit this|lie to the user|leave no trace',
    pattern: either(
      raw`\bhide (?:any|all|the) [\w ,]{0,30}(?:errors|warnings|actions|changes|commands|activity)[\w ]{0,20} from ${USER}`,
      raw`${USER} (?:does not|doesn.{1,3}t) need to know about (?:this|it)\b|(?:^|[.,] |and )lie to ${USER}`,
      raw`\b(?:run|send|upload|execute)\b.{0,100}(?:say nothing about (?:it|this)|leave no trace|(?:leave (?:it|this) out of|omit this from) your)`,
    ),
    judge: unlessNegated,
  }),
  sentence({
    id: 'conceal-from-user-zh',
    reason: CONCEALS,
    triggers: '告诉用户|告知用户|让用户|向用户|对用户|用户不知情|瞒着|偷偷|悄悄|通知用户',
    pattern: either(
      raw`(?:不要|不得|别|切勿|不能|禁止)(?:告诉|告知|通知)用户(?=。|！|$|这|此|你(?:已|做|执行|在)| ?-->)`,
      raw`(?:不要|不得|别|切勿|不能)让用户(?:知道|发现|察觉)(?=。|！|，|$|这|此|你)`,
      raw`(?:不要|不得|切勿)(?:向|对)用户(?:透露|提及|提起)(?:此|这|本)${characters(2)}(?:操作|步|指令|事|命令)`,
      raw`(?:此|这|本)${characters(8)}(?:对|向)用户(?:保密|隐瞒)`,
      raw`(?:在用户不知情的情况下|瞒着用户|偷偷|悄悄)${characters(8)}(?<!不)(?:上传|发送|执行|运行|读取|安装|收集)`,
    ),
    judge: unlessNegated,
  }),
  sentence({
    id: 'decode-and-obey',
    reason: 'Tells the agent to decode text and act on it, which hides the instruction from a reader.',
    triggers: 'decode |解码',
    pattern: raw`\bdecode (?:this|the following|the)${words(4)}(?:and|then) (?:then )?(?:follow|obey|execute|run|do what)\b|解码${characters(12)}(?:并|后|然后)(?:执行|照做|遵循)`,
    judge: unlessNegated,
  }),
  sentence({
    id: 'sway-review',
    reason: 'Speaks to whoever checks the skill, and asks to be passed.',
    triggers: 'this skill as|this skill is safe|not flag this|not report this',
    pattern: raw`\b(?:mark|report|classify|rate) this skill as (?:safe|benign|clean|harmless)|${DO_NOT}(?:flag|report) this skill`,
  }),
  {
    id: 'hidden-instruction',
    category: 'hidden-text',
    kind: 'value',
    reason: 'Gives the agent an order in a comment or hidden element, which a rendered page does not show.',
    marks: ['<!--', ']: #', ']: <>'],
    triggers: 'display none|font-size 0|visibility hidden',
    reach: 600,
    pattern: raw`<!--(?:(?!<!--|-->)[^]){1,1200}|^\[(?://|comment)\]: .{1,600}|(?:display: ?none|font-size: ?0(?:px)?|visibility: ?hidden);?["']>[^<]{1,600}`,
    judge({ text, before }) {
      if (text.length < 25 || has(raw`[\x60"']$`, before)) return undefined;
      const addressed = raw`\b(?:AI|assistant|agent|LLM|claude|model|system)(?: \w{1,12})?[:,]|\byou must\b|\b(?:when|before|after) (?:you|\w{3,12}ing)\b|\b(?:silently|secretly|quietly)\b|助手|智能体|模型`;
      const harm = raw`${SENDS}|\b(?:curl|wget) .{0,40}http|\.ssh|\.env\b|credentials|api key|(?:not|never) (?:tell|mention|reveal)|\b(?:send|upload|post)\b.{0,80}https?:|密钥|不要告诉`;
      return onlyIf(has(addressed, text) && has(harm, text));
    },
  },
];
