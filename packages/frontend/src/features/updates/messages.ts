import type { UpdateOutcome, UpdateResult } from '@skillhub/contract';
import { defineMessages } from '../../shared/i18n';
import type { Standing } from './standing';

export const standingName = defineMessages<Standing>('updateStanding', {
  available: ['Update available', '有更新'],
  moved: ['Moved', '已移动'],
  gone: ['Gone from its source', '来源中已删除'],
  failed: ['Check failed', '检查失败'],
  unchecked: ['Not checked', '尚未检查'],
  pinned: ['Pinned', '已固定版本'],
  current: ['Current', '已是最新'],
});

export const outcomeName = defineMessages<UpdateResult['outcome']>('updateOutcome', {
  failed: ['Failed', '失败'],
  conflict: ['Conflict', '有冲突'],
  held: ['Held', '待审核'],
  merged: ['Updated, edits kept', '已更新并保留修改'],
  updated: ['Updated', '已更新'],
  unchanged: ['Unchanged', '无变化'],
});

export const forecast = defineMessages<UpdateOutcome>('updateForecast', {
  updated: [
    'The present revision stays in the history, so you can roll back.',
    '当前版本会保留在历史记录中，可以随时回滚。',
  ],
  merged: ['The edits made here are kept: they merge with the update.', '本地修改会与更新合并，不会丢失。'],
  unchanged: ['No file of the live revision would change.', '当前版本的文件不会有任何变化。'],
  held: [
    'It has serious findings, so it will wait in the inbox. The live revision stays until they are accepted.',
    '更新存在严重问题，将进入“待审核”。接受之前，当前版本保持不变。',
  ],
  conflict: [
    'It clashes with edits made here, in {files}. The live revision stays until you settle that in the inbox.',
    '更新与本地对 {files} 的修改冲突。在“待审核”中解决之前，当前版本保持不变。',
  ],
});

export const t = defineMessages('updates', {
  title: ['Updates', '更新'],
  check: ['Check now', '立即检查'],
  checkOne: ['Check for an update', '检查更新'],
  checked: ['Checked {time}', '检查于 {time}'],
  lastSuccess: ['Last successful check: {time}', '上次检查成功：{time}'],
  neverSucceeded: ['No check has succeeded yet', '还没有检查成功过'],
  movedTo: ['It is now at {path} in the same repository.', '它已移到同一仓库的 {path}。'],
  goneText: ['The installed copy keeps working.', '已安装的副本仍可继续使用。'],
  review: ['See the changes', '查看改动'],
  follow: ['Follow the move', '跟随移动'],
  inInbox: ['Open in the inbox', '在“待审核”中查看'],
  update: ['Update', '更新'],
  toInbox: ['Send to the inbox', '提交到“待审核”'],
  updateOne: ['Update {name}', '更新 {name}'],
  updateAll: ['Update all', '全部更新'],
  updateMany: ['Update {n} skill | Update {n} skills', '更新 {n} 个技能'],
  allText: [
    'Open a skill to see its changes. Edits made here are kept. An update with a conflict or a serious finding waits in the inbox.',
    '展开技能可查看改动。本地修改会被保留；有冲突或严重问题的更新会进入“待审核”。',
  ],
  leftOut: ['{name} could not be read, and is left out.', '无法读取 {name}，本次不会更新它。'],
  summary: ['{n} of {total} updated', '已更新 {n} / {total}'],
  done: ['Done', '完成'],
  empty: ['No skill comes from git or a site', '还没有来自 Git 或网站的技能'],
  emptyText: [
    'Skills installed from a repository or a site are checked here for updates.',
    '从仓库或网站安装的技能会在这里检查更新。',
  ],
});
