import type { InstallResult, JobStep } from '@skillhub/contract';
import { formatList } from '../../shared/format';
import { defineMessages } from '../../shared/i18n';

export const stepName = defineMessages<JobStep | 'upload'>('jobStep', {
  upload: ['Uploading…', '正在上传…'],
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
  findings: ['Held until an admin accepts its findings', '待管理员审核其中发现的问题'],
  invalid: ['It cannot be installed as it is', '当前内容无法安装'],
});

export const t = defineMessages('install', {
  title: ['Install skills', '安装技能'],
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
  setUpHost: ["Open this host's settings", '打开此主机的设置'],
  drop: ['Or drop a skill here', '或把技能拖到这里'],
  dropHint: [
    'A zip, a .skill, a tarball, a folder or a single SKILL.md.',
    '支持 zip、.skill、tar 包、文件夹或单个 SKILL.md。',
  ],
  chooseFile: ['Choose a file', '选择文件'],
  chooseFolder: ['Choose a folder', '选择文件夹'],
  uploaded: ['Upload', '上传'],
  willBeHeld: ['{n} serious finding | {n} serious findings', '{n} 个严重问题'],
  heldNote: [
    'It will be held: no agent sees it until an admin accepts its findings.',
    '安装后会进入待审核状态，管理员确认之前智能体无法使用。',
  ],
  vetting: ['What vetting found, and what it can do', '检查结果与它能做的事'],
  review: ['Review it in the inbox', '前往收件箱审核'],
  resolve: ['Resolve it in the inbox', '前往收件箱解决冲突'],
  found: ['Skills that were found', '找到的技能'],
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
  copies: ['Identical copies, installed as one: {paths}', '以下相同副本会合并安装：{paths}'],
  takenByInstalled: ['Name taken by an installed skill', '与已安装的技能重名'],
  takenByTwin: ['Same name as {path}', '与 {path} 重名'],
  onConflict: ['What to do with {path}', '如何处理 {path}'],
  fail: ['Skip', '跳过'],
  rename: ['Keep both', '两者都保留'],
  replace: ['Replace', '替换'],
  overwrite: ['If the update clashes with edits made here, drop those edits', '若更新与本地修改冲突，则放弃本地修改'],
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
  dependencies: ['Depends on', '依赖的技能'],
  dependencyCount: ['Needs {n} skill | Needs {n} skills', '依赖 {n} 个技能'],
  missingCount: ['{n} dependency missing | {n} dependencies missing', '缺少 {n} 个依赖'],
  comesAlong: ['Ticked', '已勾选'],
  leftOut: ['Not ticked', '未勾选'],
  missing: ['Not in this source, and not installed', '此来源中没有，也未安装'],
  neededBy: ['Needed by {names}', '被 {names} 依赖'],
  stillNeeded: ['Not ticked, but needed by {names}', '未勾选，但被 {names} 依赖'],
  leftOutNote: [
    '{names} is needed, but not ticked. Agents will be told that it is missing. | {names} are needed, but not ticked. Agents will be told that they are missing.',
    '{names} 是所需的依赖，但未勾选。智能体会被告知缺少这些技能。',
  ],
  tickNeeded: ['Tick what is needed', '勾选所需的依赖'],
  others: ['{n} more', '另外 {n} 个'],
  packages: ['Packages', '软件包'],
  packageCount: ['{n} package | {n} packages', '{n} 个软件包'],
  packagesHint: [
    "They are other people's code, which vetting does not read. None is installed unless you say so.",
    '它们是第三方代码，不在审查范围内。未经你确认，不会安装。',
  ],
  withPackages: ['Also install {n} package | Also install {n} packages', '同时安装 {n} 个软件包'],
  packagesGoOn: [
    'Installs go on if you close this. Each skill has its log under Setup.',
    '关闭此窗口后安装仍会继续，日志可在各技能的“配置”页查看。',
  ],
  results: ['Results', '安装结果'],
  summary: ['Installed {n} of {total}', '已安装 {n} 个，共 {total} 个'],
  unticked: ['Not ticked {n}', '未选择 {n}'],
  chooseAgain: ['Choose again', '重新选择'],
  nextStep: ['An agent can read a skill once it has been given it.', '把技能分配给智能体后，它才能使用。'],
  give: ['Give to an agent', '分配给智能体'],
  done: ['Done', '完成'],
});

const NAMED = 3;

export function someNames(skills: readonly { name: string }[]): string {
  const rest = skills.length > NAMED ? [t('others', { n: skills.length - NAMED })] : [];
  return formatList([...skills.slice(0, NAMED).map(({ name }) => name), ...rest]);
}
