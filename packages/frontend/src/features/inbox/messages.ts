import type { FileConflict, Proposal, ProposalKind, ProposalState } from '@skillhub/contract';
import { defineMessages } from '../../shared/i18n';

export const kindName = defineMessages<ProposalKind>('proposalKind', {
  install: ['Held skill', '待审核的技能'],
  update: ['Held update', '待审核的更新'],
  change: ['Held change', '待审核的修改'],
  conflict: ['Update conflict', '更新冲突'],
  restore: ['Held restore', '待审核的恢复'],
  create: ['New skill', '新建技能'],
  edit: ['Change', '修改技能'],
  delete: ['Removal', '删除技能'],
});

const waitText = defineMessages<ProposalKind | 'reach'>('proposalText', {
  reach: [
    'It widens what agents get, and no admin was shown that. The live revision stays until this is approved.',
    '它会扩大智能体可获得的内容，且尚未向管理员展示过。批准之前，当前版本保持不变。',
  ],
  restore: [
    'A lock file lists this skill, and an agent would gain by it. It is installed once this is approved.',
    '锁文件列出了这个技能，且它会扩大某个智能体可获得的内容。批准后才会安装。',
  ],
  install: [
    'This skill has serious findings. No agent can read it until an admin accepts them.',
    '这个技能存在严重问题。管理员接受之前，任何智能体都无法读取它。',
  ],
  update: [
    'The update has serious findings. The live revision stays until an admin accepts them.',
    '这次更新存在严重问题。管理员接受之前，当前版本保持不变。',
  ],
  change: [
    'The change has serious findings. The live revision stays until an admin accepts them.',
    '这次修改存在严重问题。管理员接受之前，当前版本保持不变。',
  ],
  conflict: [
    'The update clashes with edits made here. The live revision stays until each file is settled.',
    '更新与本地修改冲突。解决所有文件的冲突之前，当前版本保持不变。',
  ],
  create: [
    'An agent proposes this skill. Once approved, it is given to that agent.',
    '智能体提议新建这个技能。批准后会分配给该智能体。',
  ],
  edit: [
    'An agent proposes this change. Nothing changes until it is approved.',
    '智能体提议了这项修改，批准后才会生效。',
  ],
  delete: [
    'An agent proposes to remove this skill. Once approved, it goes to the trash.',
    '智能体提议删除这个技能。批准后它会移入回收站。',
  ],
});

export const whyItWaits = ({ kind, heldFor }: Proposal) =>
  waitText(heldFor === 'reach' && kind !== 'restore' ? 'reach' : kind);

export const stateName = defineMessages<ProposalState>('proposalState', {
  pending: ['Waits for an admin', '等待管理员处理'],
  approved: ['Approved', '已批准'],
  rejected: ['Rejected', '已拒绝'],
  superseded: ['Overtaken by a later change', '已被之后的改动取代'],
});

export const causeText = defineMessages<FileConflict['cause']>('conflictCause', {
  lines: ['Both sides changed the same lines.', '双方修改了相同的行。'],
  'whole-file': ['Both sides changed it, and it cannot be merged by line.', '双方都改动了这个文件，且无法逐行合并。'],
  'too-long': ['Both sides changed it, and it is too long to merge.', '双方都改动了这个文件，且文件过长无法合并。'],
  invalid: ['Merged, it would not be a valid skill.', '合并后的内容不是有效的技能。'],
});

export const t = defineMessages('inbox', {
  title: ['Inbox', '待审核'],
  empty: ['Nothing waits for a decision', '没有待处理的事项'],
  emptyText: [
    "Held skills, update conflicts and agents' proposals come here.",
    '被暂扣的技能、更新冲突和智能体的提议都会出现在这里。',
  ],
  choose: ['Choose one from the list', '请从列表中选择一项'],
  by: ['From {name}, {time}', '来自 {name}，{time}'],
  decided: ['{state} by {name}', '{state}（{name}）'],
  chat: ['Open the chat', '查看对话'],
  skill: ['Open the skill', '查看技能'],
  inInbox: ['Open in the inbox', '在“待审核”中查看'],
  proposalFor: ['Proposal for {name}', '关于 {name} 的提议'],
  serious: ['{n} serious finding | {n} serious findings', '{n} 个严重问题'],
  stale: ['Out of date', '已过期'],
  staleText: [
    'The skill has changed since this was proposed, so it can only be rejected.',
    '提议之后技能已发生变化，因此只能拒绝。',
  ],
  approve: ['Approve', '批准'],
  accept: [
    'Accept {n} serious finding and approve | Accept {n} serious findings and approve',
    '接受 {n} 个严重问题并批准',
  ],
  recorded: [
    'Your acceptance is recorded, with your name, for these exact files.',
    '你的接受会连同姓名一起记录，且仅对这些文件有效。',
  ],
  reject: ['Reject', '拒绝'],
  next: ['Next', '下一项'],
  sourceChanges: ['All that the update changes', '这次更新的全部改动'],
  ours: ['Keep ours', '保留本地版本'],
  theirs: ["Take the source's", '采用来源版本'],
  edit: ['Edit the merged text', '手动编辑合并结果'],
  oursChanged: ['What was changed here', '本地的改动'],
  theirsChanged: ['What the source changed', '来源的改动'],
  removedHere: ['Removed here', '本地已删除'],
  removedThere: ['Removed at the source', '来源已删除'],
  wholeFile: [
    "The whole file is taken from that side, without the other side's changes to it.",
    '整个文件采用这一方的内容，另一方对它的改动不会保留。',
  ],
  editHint: [
    "Ours follows <<<<<<< and the source's follows =======. Keep what you want, and delete the marker lines.",
    '<<<<<<< 之后是本地内容，======= 之后是来源内容。请保留需要的部分，并删除标记行。',
  ],
  clash: ['This clash is not settled.', '这处冲突尚未解决。'],
  settled: ['{done} of {n} settled', '已解决 {done} / {n}'],
  resolve: ['Finish the update', '完成更新'],
  resolved: ['Updated {name}', '已更新 {name}'],
});
