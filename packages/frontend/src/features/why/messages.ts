import type { AccessCode, Hindrance } from '@skillhub/contract';
import { defineMessages } from '../../shared/i18n';

/** An answer's code, with `offered` told apart by whether the agent took the offer. */
export type Kind = Exclude<AccessCode, 'offered'> | 'unread' | 'read';

export const kindName = defineMessages<Kind>('whyKind', {
  'not-assigned': ['Not assigned', '未分配'],
  off: ['Off', '已停用'],
  held: ['Held', '待审核'],
  invalid: ['Invalid', '无效'],
  'missing-tools': ['Missing tool', '缺少工具'],
  'missing-programs': ['Missing program', '缺少程序'],
  'missing-variables': ['Missing variable', '缺少环境变量'],
  'missing-config': ['Missing setting', '缺少配置项'],
  'wrong-os': ['Wrong system', '系统不符'],
  'has-tools': ['Fallback not needed', '无需备用'],
  'user-only': ['People only', '仅限用户调用'],
  'over-budget': ['When it matches', '匹配时提供'],
  'name-only': ['Name only', '仅列名称'],
  shortened: ['Shortened', '描述被缩短'],
  unread: ['Not read', '未读取'],
  read: ['Read', '已读取'],
  injected: ['Injected', '已注入'],
  'always-loaded': ['Always loaded', '始终加载'],
});

export const hindranceText = defineMessages<Hindrance['code']>('whyHindrance', {
  'no-model': ['The agent has no model, so it cannot chat', '智能体没有可用的模型，无法对话'],
  'no-bash': ['The skill runs commands, and the agent has no bash', '技能需要运行命令，但智能体没有 bash 工具'],
  'no-runtime': [
    'It has scripts in {subjects}, which the sandbox cannot run',
    '技能含有 {subjects} 脚本，沙箱无法运行',
  ],
  'no-packages': [
    'It asks for packages, which this sandbox cannot use: {subjects}',
    '当前沙箱无法使用所需软件包：{subjects}',
  ],
  'missing-packages': ['Its packages are not installed: {subjects}', '软件包尚未安装：{subjects}'],
  'manual-steps': ['It asks for what has to be installed by hand: {subjects}', '需要手动安装：{subjects}'],
  'unset-variables': ['It asks for variables that are not set: {subjects}', '所需环境变量尚未设置：{subjects}'],
  'no-secrets': [
    'Its secrets go only to agents that were given it directly: {subjects}',
    '它的密钥只提供给直接分配了该技能的智能体：{subjects}',
  ],
  'missing-skills': [
    'It builds on skills that the agent cannot read: {subjects}',
    '智能体无法读取它依赖的技能：{subjects}',
  ],
  'no-network': [
    'Its commands name hosts, and the agent has no network: {subjects}',
    '命令中提到了主机，但智能体无法联网：{subjects}',
  ],
});

export const t = defineMessages('why', {
  title: ['Why', '排查'],
  intro: [
    'Choose an agent and a skill to see whether it is used, and what is in the way.',
    '选择智能体和技能，查看它为何使用或不使用该技能。',
  ],
  agent: ['Agent', '智能体'],
  skill: ['Skill', '技能'],
  anyAgent: ['All agents', '所有智能体'],
  anySkill: ['All skills', '所有技能'],
  agentGone: ['That agent does not exist. It may have been deleted.', '该智能体不存在，可能已被删除。'],
  skillGone: ['That skill is not installed. It may be in the trash.', '该技能未安装，可能在回收站中。'],

  answer: ['Answer', '结论'],
  hidden: ['Hidden from the agent', '智能体看不到'],
  hindered: ['May not work', '可能无法运行'],
  unlisted: ['Depends on the request', '取决于请求'],
  ready: ['Ready', '就绪'],
  offeredUnread: ['Offered, and never read', '已列入提示词，但从未被读取'],
  offeredUnreadSince: [
    'Offered, and not read since counting began on {day}',
    '已列入提示词，自 {day} 开始统计以来未被读取',
  ],
  offeredRead: ['Offered, and read once | Offered, and read {n} times', '已列入提示词，被读取 {n} 次'],
  readTimes: ['Read once, on {day}. | Read {n} times, last on {day}.', '被读取 {n} 次，最近一次在 {day}。'],
  notRead: ['Not read since counting began on {day}.', '自 {day} 开始统计以来未被读取。'],
  lastRead: ['Last read on {day}.', '最近一次读取在 {day}。'],
  noRoom: [
    'It is set to be always loaded, and does not fit. Shorten it, or always load fewer skills.',
    '已设为始终加载，但提示词中放不下。请缩短其内容，或减少始终加载的技能。',
  ],
  later: ['These hide it too', '以下原因同样会隐藏它'],
  hindrances: ['These do not hide it, but may stop it from working', '以下问题不会隐藏它，但可能使它无法运行'],
  more: ['{n} more obstacle | {n} more obstacles', '另有 {n} 项障碍'],
  andMore: ['{n} more', '另外 {n} 项'],
  seen: ['What the model sees', '模型看到的内容'],
  seenAdvice: [
    'The model decides by this description alone. Say in it when to use the skill, in the words that people would use to ask.',
    '模型只根据这段描述来决定是否使用。请用人们提问时会用的说法，写明何时该用此技能。',
  ],

  switchOn: ['Switch it on', '启用'],
  assign: ['Give it to this agent', '分配给此智能体'],
  grant: ['Grant {names}', '授予 {names}'],
  openApps: ['Open the apps', '打开应用'],
  alwaysList: ['Always list it', '设为始终列出'],
  tryRequest: ['Try a request', '试一个请求'],
  alwaysLoad: ['Always load it', '设为始终加载'],
  askAdmin: ['An admin can do this: {actions}.', '需要管理员操作：{actions}。'],
  review: ['Review the findings', '查看审查结果'],
  diagnostics: ['See what is wrong', '查看问题'],
  edit: ['Edit the skill', '编辑技能'],
  editDescription: ['Edit the description', '编辑描述'],
  setUp: ['Open its setup', '前往配置'],
  budget: ["Change the agent's budget", '调整智能体的预算'],
  openAgent: ['Open the agent', '打开智能体'],
  openSkill: ['Open the skill', '打开技能'],
  chat: ['Open a chat', '开始对话'],
  models: ['Add a model', '添加模型'],
  sandbox: ['About the sandbox', '查看沙箱'],
  whyOther: ['Why not {name}?', '{name} 为何不可用？'],
  install: ['Install {name}', '安装 {name}'],
  unknownTools: [
    'This hub has no {names} to grant. If the skill is of use without, edit the condition out.',
    '这里没有可授予的 {names}。如果没有它技能也能用，可编辑并删除该条件。',
  ],
  fallback: [
    'Nothing is wrong: its author meant it for agents without those tools.',
    '这不是故障：作者只为没有这些工具的智能体准备了它。',
  ],
  userOnly: [
    'A person starts it in a chat by typing /{name}, unless its author has turned that off too.',
    '用户可在对话中输入 /{name} 来调用，除非作者也禁止了这种方式。',
  ],
  budgetAdvice: [
    'The agent has more skills than its budget can describe, so each request brings its best matches. If this one is missed, put the words that people ask with in its description.',
    '智能体的技能多于预算所能描述的数量，因此每次请求会附上最匹配的技能。如果它总被漏掉，请把人们提问时会用的说法写进描述。',
  ],
  pinsAdvice: [
    'It is pinned, and the pinned skills do not all fit whole. Raise the budget, or pin fewer.',
    '已固定，但预算放不下所有固定技能的完整描述。请提高预算，或减少固定的技能。',
  ],
  alwaysLoaded: [
    'The agent has no need to read it, so few reads mean nothing.',
    '智能体无需再读取它，读取次数少属于正常。',
  ],
  networkAdvice: [
    'If the skill has to reach them, an admin can grant them to the agent.',
    '如果技能确实需要访问它们，可由管理员授权给该智能体。',
  ],

  itsSkills: ["The agent's skills", '此智能体的技能'],
  itsAgents: ['The answer for each agent', '各智能体的情况'],
  noSkills: ['This agent has no skills', '此智能体还没有技能'],
  noSkillsText: ['Choose a skill above to give it one.', '在上方选择一个技能，即可分配给它。'],
  noAgents: ['There are no agents yet', '还没有智能体'],
  noAgentsText: ['Only an agent can use a skill.', '技能需要由智能体来使用。'],
  openAgents: ['Go to Agents', '前往智能体'],

  reads: ['Reads', '读取次数'],
  readCount: ['{n} read | {n} reads', '{n} 次读取'],
  period: ['Period', '时间范围'],
  days: ['{n} days', '{n} 天'],
  total: ['{n} read in the last {days} days | {n} reads in the last {days} days', '最近 {days} 天共读取 {n} 次'],
  noReads: ['No reads in this period.', '这段时间没有读取记录。'],
  since: ['Counted since {day}, by the day in UTC.', '自 {day} 起统计，按 UTC 日期计。'],
  table: ['As a table', '以表格显示'],
  day: ['Day', '日期'],
  top: ['Most read', '读取最多'],
  unused: ['Never used', '从未使用'],
  unusedText: [
    'No agent has read these since counting began on {day}, and none always loads them.',
    '自 {day} 开始统计以来，没有智能体读取过这些技能，也没有智能体始终加载它们。',
  ],
  allUsed: ['No skill is unused', '没有闲置的技能'],
  noAgentHasIt: ['No agent has it', '未分配给任何智能体'],
  hiddenFromAll: ['Hidden from its agents', '智能体看不到'],
  available: ['Available, and not read', '可用，但未被读取'],
});
