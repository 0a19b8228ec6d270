import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('setup', {
  ready: ['Ready: the sandbox has all that this skill asks for.', '就绪：沙箱已具备此技能所需的一切。'],
  needsNothing: ['Ready: this skill needs no setup.', '就绪：此技能无需配置。'],
  hidden: ['Needs setup. Until then, no agent sees this skill.', '待配置。完成之前，所有智能体都看不到此技能。'],
  hindered: [
    'Needs setup. That does not hide this skill, but its commands may fail.',
    '待配置。技能不会因此被隐藏，但其命令可能失败。',
  ],
  held: [
    'Nothing is missing, but the skill is held for its findings.',
    '没有缺少任何东西，但技能因审查发现的问题被暂扣。',
  ],
  invalid: ['Its SKILL.md is invalid, so what it needs is not known.', 'SKILL.md 无效，无法得知它需要什么。'],
  notice: ['This skill needs setup before it can work.', '此技能需要先完成配置才能使用。'],
  open: ['See what it needs', '查看所需配置'],
  adminOnly: ['Only an admin can change this.', '只有管理员可以更改。'],
  met: ['Met', '已满足'],
  unmet: ['Not met', '未满足'],
  hides: ['Hides the skill', '技能因此隐藏'],

  system: ['System', '系统'],
  os: ['Runs on {names}', '适用于 {names}'],
  osFix: [
    'The sandbox is Linux. If the skill is of use there, edit the condition out.',
    '沙箱是 Linux。如果此技能在 Linux 上也能用，可编辑并删除该条件。',
  ],
  configFix: [
    "This is one of OpenClaw's own settings, which do not exist here. If the skill is of use without it, edit the condition out.",
    '这是 OpenClaw 自己的配置项，这里没有。如果没有它技能也能用，可编辑并删除该条件。',
  ],
  edit: ['Edit the skill', '编辑技能'],

  programs: ['Programs', '程序'],
  packagesFirst: ["The skill's packages, above, may bring what is missing.", '上方的软件包可能会提供缺少的程序。'],
  provide: [
    'Install what is missing on the server. If it is there already, outside the system folders, add its folder to SKILLHUB_SANDBOX_PATHS and restart.',
    '请在服务器上安装缺少的程序。如果已安装在系统目录之外，请把其目录加入 SKILLHUB_SANDBOX_PATHS 并重启。',
  ],
  embedded: [
    "The embedded sandbox is in use, and it cannot have more programs. Bubblewrap, on Linux, can run the server's own.",
    '当前使用内置沙箱，无法添加程序。在 Linux 上改用 Bubblewrap 即可运行服务器上的程序。',
  ],
  aboutSandbox: ['About the sandbox', '查看沙箱'],
  check: ['Check again', '重新检查'],
  stillMissing: ['Checked: still missing.', '已检查：仍然缺少。'],

  variables: ['Variables', '环境变量'],
  protection: [
    'Values are stored encrypted and never shown again. The commands of an agent with this skill can read them, and a determined model can reveal them: masking only stops accidents.',
    '值会加密保存，且不再显示。拥有此技能的智能体所运行的命令可以读取它们，模型若有意为之也能泄露：掩码只能防止意外。',
  ],
  setOn: ['Set {time}', '设置于 {time}'],
  unset: ['Not set', '未设置'],
  optional: ['Optional', '可选'],
  undeclared: ['Added here', '手动添加'],
  unreadable: [
    "The server's key has changed, so the stored value cannot be read. It has to be entered again.",
    '服务器的密钥已更改，无法读取已保存的值，需要重新输入。',
  ],
  given: ['The sandbox sets it.', '由沙箱提供。'],
  reserved: [
    'This name steers the sandbox itself, so a skill cannot have its own. Edit the condition out.',
    '此名称用于控制沙箱本身，技能不能自行设置。请编辑并删除该条件。',
  ],
  valueOf: ['Value of {name}', '{name} 的值'],
  value: ['Value', '值'],
  paste: ['Type or paste the value', '输入或粘贴值'],
  lines: ['{n} lines', '共 {n} 行'],
  newLine: ['Shift+Enter starts a new line.', '按 Shift+Enter 换行。'],
  short: [
    'A very short value, a small number, true or false is not masked.',
    '很短的值、较小的数字以及 true、false 不会被掩码。',
  ],
  quoted: ['The quotation marks will be part of the value.', '引号会成为值的一部分。'],
  replace: ['Replace', '替换'],
  removeTitle: ['Remove {name}?', '移除 {name}？'],
  removeText: ['Its value cannot be brought back.', '移除后，其值无法恢复。'],
  add: ['Add a variable', '添加变量'],
  variableName: ['Name of the variable', '变量名'],
  mentioned: ['Its files mention:', '技能文件中提到：'],

  tools: ['Tools', '工具'],
  toolsText: ['An agent sees this skill only if it has {names}.', '智能体必须拥有 {names} 才能看到此技能。'],
  noAgents: ['No agent has this skill yet.', '还没有智能体使用此技能。'],
});
