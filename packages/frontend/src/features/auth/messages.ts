import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('auth', {
  tagline: ["A home for your team's Agent Skills", '团队的智能体技能库'],
  logIn: ['Log in', '登录'],
  needsSetup: ['This server has no admin yet.', '此服务器还没有管理员。'],
  openLink: [
    "Open the set-up link printed in the server's terminal to choose the admin password.",
    '请打开服务器终端中打印的初始化链接，设置管理员密码。',
  ],
  setupTitle: ['Choose the admin password', '设置管理员密码'],
  repeat: ['Repeat the password', '再次输入密码'],
  mismatch: ['The two passwords differ.', '两次输入的密码不一致。'],
  noToken: ['This address is not the whole set-up link.', '这个地址不是完整的初始化链接。'],
  start: ['Save and start', '保存并开始使用'],
  toLogin: ['Go to log-in', '前往登录'],
});
