import type { RevisionCause } from '@skillhub/contract';
import { defineMessages } from '../../shared/i18n';

export const causeName = defineMessages<RevisionCause>('revisionCause', {
  source: ['From its source', '来自来源'],
  edit: ['Edited', '编辑'],
  merge: ['Update merged with edits', '更新与修改合并'],
  rollback: ['Rolled back to revision {n}', '回滚到修订版本 {n}'],
  agent: ['By an agent', '由智能体修改'],
});

export const t = defineMessages('history', {
  revision: ['Revision {n}', '修订版本 {n}'],
  live: ['Live', '当前版本'],
  rollBack: ['Roll back', '回滚'],
  rolledBack: ['Rolled back to revision {n}', '已回滚到修订版本 {n}'],
  sameAsLive: ['That revision has the same files as the live one', '该修订版本与当前版本的文件相同'],
  trash: ['Trash', '回收站'],
  empty: ['The trash is empty', '回收站是空的'],
  emptyText: [
    'An uninstalled skill is kept here, and comes back with its history and its agents.',
    '卸载的技能会保留在这里，恢复时历史记录和智能体分配也会一并恢复。',
  ],
  search: ['Search the trash', '搜索回收站'],
  uninstalled: ['Uninstalled {time}', '卸载于 {time}'],
  vanished: ['Its folder vanished {time}', '文件夹于 {time} 消失'],
  restore: ['Restore', '恢复'],
  restored: ['Restored {name}', '已恢复 {name}'],
  taken: ['Another skill is named {name}', '已有名为 {name} 的技能'],
  alias: ['Restore it under the name', '以新名称恢复'],
});
