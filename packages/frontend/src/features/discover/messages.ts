import type { OutsideSkill, Subscription } from '@skillhub/contract';
import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('discover', {
  title: ['Discover', '发现'],
  skills: ['Skills', '技能'],
  sources: ['Sources', '来源'],
  add: ['Add a source', '添加来源'],
  empty: ['Look beyond your library', '看看技能库之外'],
  emptyAdmin: [
    'Subscribe to a repository or a site to search its skills. Nothing is installed, and no agent sees them, until you choose.',
    '订阅仓库或网站后即可搜索其中的技能。在你选择之前不会安装任何内容，智能体也看不到它们。',
  ],
  emptyOperator: [
    'Skills show here once an admin has subscribed to a source.',
    '管理员订阅来源后，这里会显示其中的技能。',
  ],
  suggested: ['Public repositories to start with', '可以从这些公开仓库开始'],
  suggestedText: [
    'None is contacted until you subscribe. A suggestion is not a review of its skills.',
    '订阅之前不会访问它们。推荐不代表其中的技能经过审查。',
  ],
  search: ['Search by what you need', '按需求搜索'],
  source: ['Source', '来源'],
  allSources: ['All sources', '全部来源'],
  best: ['Best {n} match | Best {n} matches', '最匹配的 {n} 个'],
  noSkills: ['No skills are listed yet', '还没有列出任何技能'],
  noSkillsText: ['They show here when a source has been read.', '读取来源后，技能会显示在这里。'],
  reading: ['Reading {n} source… | Reading {n} sources…', '正在读取 {n} 个来源…'],
  indexing: ['Still indexing, so more may turn up…', '仍在建立索引，结果可能还会增加…'],
  someFailed: [
    '{n} source could not be refreshed, so its skills may be missing or out of date. | {n} sources could not be refreshed, so their skills may be missing or out of date.',
    '{n} 个来源刷新失败，其中的技能可能缺失或已过时。',
  ],
  seeSources: ['See the sources', '查看来源'],
  nameTaken: ['Name taken', '重名'],

  address: ['Address', '地址'],
  addressHint: [
    'A repository or one of its folders, owner/repo on GitHub, or a site that publishes skills.',
    '可以是仓库或其中的文件夹、GitHub 的 owner/repo，或发布技能的网站。',
  ],
  options: ['More options', '更多选项'],
  isSite: ['This is a site, with an index under /.well-known/', '这是网站，索引位于 /.well-known/ 下'],
  subscribe: ['Subscribe', '订阅'],
  subscribed: ['Subscribed', '已订阅'],
  refresh: ['Refresh', '刷新'],
  refreshAll: ['Refresh all', '全部刷新'],
  sourcesText: ['Their skills are listed and vetted, and not installed.', '其中的技能会被列出并检查，但不会安装。'],
  unsubscribe: ['Unsubscribe', '取消订阅'],
  unsubscribeTitle: ['Unsubscribe from {name}?', '取消订阅 {name}？'],
  unsubscribeText: [
    'Its listing is deleted. Skills that you installed from it stay, and still get updates.',
    '它的技能列表会被删除。已从中安装的技能会保留，并且仍可更新。',
  ],
  readAt: ['read {time}', '读取于 {time}'],
  stale: ['Still listed as it was on {time}.', '仍显示 {time} 时的列表。'],
  notes: ['{n} note | {n} notes', '{n} 条说明'],

  github: ['Find on GitHub', '在 GitHub 上查找'],
  githubOff: [
    "The hub can show repositories' stars and search GitHub for more sources. GitHub is then sent the names of the repositories that you subscribe to there, the words that you search it for, and the titles of steps that the stack builder cannot cover.",
    '可以显示仓库的星标数，并在 GitHub 上搜索更多来源。开启后，你订阅的 GitHub 仓库名称、在 GitHub 上搜索的词语，以及构建技能栈时未能覆盖的步骤标题，都会发送给 GitHub。',
  ],
  githubNeed: ['A few words about what you need', '用几个词描述你的需求'],
  githubSearch: ['Search GitHub', '搜索 GitHub'],
  githubSends: [
    'These words go to {server}. It finds repositories that mention skills, and none is read until you subscribe.',
    '这些词语会发送到 {server}。结果是提到技能的仓库，订阅之前不会读取它们。',
  ],
  githubSettings: ['Token and server', '令牌与服务器'],
  token: ['Token (optional)', '令牌（可选）'],
  tokenHint: ['It raises the rate limit, and needs no permissions.', '用于提高请求限额，不需要任何权限。'],
  tokenKept: ['Stored. Type to replace it', '已保存，输入可替换'],
  tokenRemove: ['Remove the token', '移除令牌'],
  server: ['GitHub, or your GitHub Enterprise Server', 'GitHub 或你的 GitHub Enterprise Server'],
  turnOn: ['Use GitHub', '启用 GitHub'],
  turnOff: ['Stop using GitHub', '停用 GitHub'],
  stars: ['The repository has {n} stars', '仓库有 {n} 个星标'],
  pushed: ['active {time}', '最近活动 {time}'],
  archived: ['Archived', '已归档'],

  instructions: ['Instructions', '说明'],
  vetting: ['Vetting', '检查'],
  install: ['Install', '安装'],
  update: ['Update', '更新'],
  installedAs: ['Installed as', '已安装为'],
  installedToast: ['Installed {name}', '已安装 {name}'],
  lookAgain: ['Look at it again', '重新查看'],
  notText: ['This file is not text.', '此文件不是文本。'],
  noLicence: ['No licence found', '未找到许可证'],
  ownLicence: ['Its own terms', '自定义条款'],
  manifest: ['{name}', '{name}'],
  skill: ['{name}, in its {file}', '{name}，见其 {file}'],
  repository: ["{name}, in the repository's {file}", '{name}，见仓库的 {file}'],
  needsInstall: ['Not installed. Look at it', '未安装，去查看'],
  technical: ['Technical details', '技术细节'],
  folder: ['Folder', '文件夹'],
  commit: ['Commit', '提交'],
  digest: ['Digest', '摘要'],
  fingerprint: ['Fingerprint', '指纹'],
});

export const stateName = defineMessages<Subscription['state']>('subscriptionState', {
  waiting: ['Waiting', '等待中'],
  refreshing: ['Refreshing', '刷新中'],
  current: ['Listed', '已列出'],
  failed: ['Could not refresh', '刷新失败'],
});

export const licenceName = ({ licence }: OutsideSkill) =>
  licence ? t(licence.from, { name: licence.name ?? t('ownLicence'), file: licence.file ?? '' }) : t('noLicence');
