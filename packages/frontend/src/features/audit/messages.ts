import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('audit', {
  title: ['Audit log', '审计日志'],
  text: [
    'Who changed what, newest first. It holds no secrets and no chats.',
    '谁更改了什么，最新的在前。其中不含机密和对话内容。',
  ],
  refresh: ['Refresh', '刷新'],
  search: ['Search names and details', '搜索名称和详情'],
  actor: ['Who', '操作者'],
  action: ['What', '操作'],
  from: ['From', '从'],
  to: ['To', '至'],
  clear: ['Clear filters', '清除筛选'],
  entries: ['{n} entry | {n} entries', '{n} 条记录'],
  page: ['Page {page} of {pages}', '第 {page} 页，共 {pages} 页'],
  newer: ['Newer', '较新'],
  older: ['Older', '较早'],
  empty: ['No entries match', '没有匹配的记录'],
  emptyText: ['Try other words, or a longer stretch of time.', '换个关键词，或扩大时间范围试试。'],
  'watched folder': ['watched folder', '监视的文件夹'],
  'command line': ['command line', '命令行'],
  server: ['server', '服务器'],
  anonymous: ['anonymous', '匿名访客'],
  agent: ['agent {name}', '智能体 {name}'],
});

const NOT_PEOPLE = ['watched folder', 'command line', 'server', 'anonymous'] as const;

export function actorName(actor: string): string {
  const known = NOT_PEOPLE.find((name) => name === actor);
  if (known) return t(known);
  return actor.startsWith('agent ') ? t('agent', { name: actor.slice('agent '.length) }) : actor;
}
