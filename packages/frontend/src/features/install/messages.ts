import type { InstallResult, JobStep } from '@skillhub/contract';
import { defineMessages } from '../../shared/i18n';

export const stepName = defineMessages<JobStep>('jobStep', {
  connect: ['Connecting to the host…', '正在连接主机…'],
  fetch: ['Downloading…', '正在下载…'],
  read: ['Reading the skills…', '正在读取技能…'],
  save: ['Saving…', '正在保存…'],
  done: ['Finishing…', '即将完成…'],
});

export const outcomeName = defineMessages<InstallResult['outcome']>('installOutcome', {
  installed: ['Installed', '已安装'],
  unchanged: ['Unchanged', '无变化'],
  held: ['Held', '待审核'],
  conflict: ['Skipped', '已跳过'],
  invalid: ['Invalid', '无效'],
});

export const resultName = defineMessages<InstallResult['detail']>('installResult', {
  new: ['New', '新安装'],
  renamed: ['Kept beside its namesake, under a new name', '已使用新名称，与同名技能并存'],
  replaced: ['Replaced the skill of that name', '已替换同名技能'],
  updated: ['Updated', '已更新'],
  merged: ['Updated, keeping the edits made here', '已更新，并保留了本地修改'],
  same: ['Already installed, with the same content', '已安装过，内容相同'],
  'name-taken': ['Another skill has this name', '名称已被其他技能占用'],
  'merge-conflict': ['The update clashes with edits made here', '更新与本地修改冲突'],
  invalid: ['It cannot be installed as it is', '当前内容无法安装'],
});

export const t = defineMessages('install', {
  title: ['Install from git', '从 Git 安装'],
  url: ['Repository address', '仓库地址'],
  urlHint: [
    'A git URL, owner/repo on GitHub, or a link to a folder in a repository. Nothing is installed until you choose.',
    '可以是 Git 地址、GitHub 的 owner/repo，或仓库中某个文件夹的链接。在你选择之前不会安装任何内容。',
  ],
  ref: ['Choose a branch, tag or commit', '指定分支、标签或提交'],
  branch: ['Branch', '分支'],
  defaultBranch: ['The default branch', '默认分支'],
  version: ['Tag or commit', '标签或提交'],
  latest: ['The latest', '最新'],
  find: ['Find skills', '查找技能'],
  allowHost: ['Allow this host in Settings', '前往设置允许此主机'],
  found: ['Skills in this repository', '此仓库中的技能'],
  none: ['This repository holds no skill of its own.', '此仓库本身不包含技能。'],
  all: ['Tick all shown', '全选当前列表'],
  tick: ['Install {name}', '安装 {name}'],
  ticked: ['{n} of {total} ticked', '已选 {n} / {total}'],
  install: ['Install {n} skill | Install {n} skills', '安装 {n} 个技能'],
  example: ['Example', '示例'],
  mirror: ['Mirror', '镜像'],
  invalid: ['Invalid', '无效'],
  tooLarge: ['Too large', '超出限制'],
  same: ['Installed', '已安装'],
  update: ['Update', '有更新'],
  nested: ['{n} inside', '内含 {n} 个'],
  copyCount: ['{n} copy | {n} copies', '{n} 个副本'],
  warnings: ['{n} warning | {n} warnings', '{n} 条警告'],
  copies: ['Identical copies, installed as one: {paths}', '以下相同副本会合并安装：{paths}'],
  takenByInstalled: ['Name taken by an installed skill', '与已安装的技能重名'],
  takenByTwin: ['Same name as {path}', '与 {path} 重名'],
  onConflict: ['What to do with {path}', '如何处理 {path}'],
  fail: ['Skip', '跳过'],
  rename: ['Keep both', '两者都保留'],
  replace: ['Replace', '替换'],
  alias: ['New name (optional)', '新名称（可选）'],
  conflicts: ['{n} name conflict | {n} name conflicts', '{n} 个重名'],
  showConflicts: ['Show only these', '只看重名'],
  forAll: ['For all:', '全部：'],
  parts: ['Files to include', '要包含的文件'],
  partsHint: [
    'Untick what the skill does not need. Updates leave it out too.',
    '取消勾选技能用不到的内容，以后更新时也会排除。',
  ],
  submodules: [
    '{n} submodule, a source of its own | {n} submodules, each a source of its own',
    '{n} 个子模块，可作为单独的来源',
  ],
  openSubmodule: ['Find its skills', '查找其中的技能'],
  noAddress: ['No address is recorded', '未记录地址'],
  results: ['Results', '安装结果'],
  summary: ['Installed {n} of {total}', '已安装 {n} 个，共选择 {total} 个'],
  nextStep: ['An agent can read a skill once it has been given it.', '把技能分配给智能体后，它才能使用。'],
  give: ['Give to an agent', '分配给智能体'],
  done: ['Done', '完成'],
});
