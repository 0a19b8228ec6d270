import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('settings', {
  title: ['Settings', '设置'],
  models: ['Models', '模型'],
  search: ['Search', '搜索'],
  hosts: ['Git hosts', 'Git 主机'],
  sandbox: ['Sandbox', '沙箱'],
  users: ['Users', '用户'],
  tokens: ['API tokens', 'API 令牌'],
  audit: ['Audit log', '审计日志'],
  hostsTitle: ['Allowed git hosts', '允许的 Git 主机'],
  hostsText: ['The server fetches skills from these hosts and no others.', '服务器只会从这些主机获取技能。'],
  host: ['Host to allow', '要允许的主机'],
  allow: ['Allow', '允许'],
  removeHost: ['Remove {host}', '移除 {host}'],
  builtIn: ['Built in', '内置'],
  fromEnvironment: ['Set by the environment', '来自环境变量'],
  allowed: ['The host is now allowed.', '已允许该主机。'],
  backToInstall: ['Back to the install', '返回继续安装'],
});
