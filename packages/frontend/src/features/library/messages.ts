import type { SkillSource, SkillState, SkillType } from '@skillhub/contract';
import { defineMessages } from '../../shared/i18n';
import type { Tone } from '../../shared/ui/tone';

export const typeName = defineMessages<SkillType>('skillType', {
  llm: ['LLM', '大模型'],
  compute: ['Compute', '计算'],
  multimodal: ['Multimodal', '多模态'],
});

export const sourceName = defineMessages<SkillSource>('skillSource', {
  local: ['Folder', '本地文件夹'],
  github: ['GitHub', 'GitHub'],
  'well-known': ['Website', '网站'],
  git: ['Git', 'Git'],
  upload: ['Uploaded', '上传'],
  authored: ['Written here', '在线编写'],
});

export const stateName = defineMessages<SkillState>('skillState', {
  ready: ['Ready', '就绪'],
  'needs-setup': ['Needs setup', '待配置'],
  held: ['Held', '待审核'],
  invalid: ['Invalid', '无效'],
});

export const STATE_TONES: Record<SkillState, Tone> = {
  ready: 'good',
  'needs-setup': 'warn',
  held: 'info',
  invalid: 'bad',
};

/** How an agent, a skill or an app uses some skills. */
export const wayText = defineMessages('skillUse', {
  assigned: ['Was given {names}', '已分配 {names}'],
  stack: ['Gets {names} with its stack', '由技能栈获得 {names}'],
  stacked: ['Routes that need {names} will be blocked', '需要 {names} 的路由将被阻止'],
  picked: ['Has the references of {names} in its prompt', '提示词中注入了 {names} 的参考文件'],
  pinned: ['Always loads {names}', '始终加载 {names}'],
  profile: ['Gets {names} from its app’s profile', '由应用的注入配置获得 {names}'],
  'inject-to': ['Is named in the inject_to of {names}', '由 {names} 的 inject_to 注入'],
  dependency: ['Gets {names} as a dependency', '作为依赖获得 {names}'],
  app: ['Its injection profile is in {names}', '其注入配置位于 {names}'],
  listed: ['Its profile lists {names}', '其注入配置列出了 {names}'],
  direct: ['Needs {names}', '依赖 {names}'],
  indirect: ['Needs {names} through other skills', '通过其他技能间接依赖 {names}'],
});

/** Why a skill matches. */
export const matchText = defineMessages('skillMatch', {
  fields: ['In the {fields}', '匹配{fields}'],
  name: ['name', '名称'],
  description: ['description', '描述'],
  label: ['display name', '显示名称'],
  tags: ['tags', '标签'],
  source: ['source', '来源'],
  headings: ['headings', '标题'],
  body: ['instructions', '正文'],
  translated: ['Translated from {words}', '译自{words}'],
  meaning: ['Close in meaning', '语义相近'],
});

export const t = defineMessages('library', {
  switchLabel: ['Use {name}', '启用 {name}'],
  warnings: ['{n} warning | {n} warnings', '{n} 条警告'],
  uninstall: ['Uninstall', '卸载'],
  uninstallOne: ['Uninstall {name}?', '卸载 {name}？'],
  uninstallMany: ['Uninstall {n} skills?', '卸载 {n} 个技能？'],
  unused: ['No agent or other skill will be affected.', '不会影响任何智能体或其他技能。'],
  switchOff: ['Switch off', '停用'],
  switchOffOne: ['Switch off {name}?', '停用 {name}？'],
  switchOffMany: ['Switch off {n} skills?', '停用 {n} 个技能？'],
  switchOffText: [
    'What depends on a skill stays on, and agents are told what is missing.',
    '依赖方仍保持启用，智能体会被告知缺少了什么。',
  ],
  agentsAffected: ['Agents that lose access', '将无法再使用的智能体'],
  skillsAffected: ['Skills left with a gap', '将缺少依赖的技能'],
  stacksAffected: ['Stacks', '技能栈'],
  appsAffected: ['Apps', '应用'],
  forSkill: ['{name} (for {skill})', '{name}（{skill} 需要）'],
  others: ['{n} more', '另外 {n} 个'],
  uninstallText: ['You can restore from the trash.', '之后可以从回收站恢复。'],
  held: ['Held for its serious findings: it is not live yet.', '存在严重问题，已暂扣，尚未生效。'],
  conflict: ['It clashes with edits made here: it is not live yet.', '与本地修改冲突，尚未生效。'],
  openProposal: ['Review it', '前往审核'],
  uninstalled: ['Uninstalled {n} skill | Uninstalled {n} skills', '已卸载 {n} 个技能'],
  undo: ['Undo', '撤销'],
  restored: ['Restored {n} skill | Restored {n} skills', '已恢复 {n} 个技能'],
});
