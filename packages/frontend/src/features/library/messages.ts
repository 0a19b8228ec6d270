import type { SkillSource, SkillState, SkillType } from '@skillhub/contract';
import { defineMessages } from '../../shared/i18n';

export const typeName = defineMessages<SkillType>('skillType', {
  llm: ['LLM', '大模型'],
  compute: ['Compute', '计算'],
  multimodal: ['Multimodal', '多模态'],
});

export const sourceName = defineMessages<SkillSource>('skillSource', {
  local: ['Folder', '本地文件夹'],
  github: ['GitHub', 'GitHub'],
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

export const t = defineMessages('library', {
  switchLabel: ['Use {name}', '启用 {name}'],
  warnings: ['{n} warning | {n} warnings', '{n} 条警告'],
  uninstall: ['Uninstall', '卸载'],
  uninstallOne: ['Uninstall {name}?', '卸载 {name}？'],
  uninstallMany: ['Uninstall {n} skills?', '卸载 {n} 个技能？'],
  usedBy: ['Agents that will lose access: {agents}.', '以下智能体将无法再使用：{agents}。'],
  neededBy: ['Skills that depend on what is removed: {skills}.', '以下技能依赖于要卸载的技能：{skills}。'],
  unused: ['No agent or other skill will be affected.', '不会影响任何智能体或其他技能。'],
  toTrash: ['You can restore from the trash.', '之后可以从回收站恢复。'],
  held: ['Held for its serious findings: it is not live yet.', '存在严重问题，已暂扣，尚未生效。'],
  conflict: ['It clashes with edits made here: it is not live yet.', '与本地修改冲突，尚未生效。'],
  openProposal: ['Review it', '前往审核'],
  uninstalled: ['Uninstalled {n} skill | Uninstalled {n} skills', '已卸载 {n} 个技能'],
  undo: ['Undo', '撤销'],
  restored: ['Restored {n} skill | Restored {n} skills', '已恢复 {n} 个技能'],
});
