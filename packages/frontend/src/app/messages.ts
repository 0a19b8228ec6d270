import { defineMessages } from '../shared/i18n';

export const t = defineMessages('app', {
  skills: ['Skills', '技能'],
  agents: ['Agents', '智能体'],
  chat: ['Chat', '对话'],
  settings: ['Settings', '设置'],
  navigation: ['Main', '主导航'],
  skip: ['Skip to content', '跳到正文'],
  account: ['Account', '账号'],
  passwordAndTokens: ['Password and API tokens', '密码和 API 令牌'],
  logOut: ['Log out', '退出登录'],
  logOutEverywhere: ['Log out everywhere', '退出所有设备'],
  theme: ['Theme', '主题'],
  light: ['Light', '浅色'],
  dark: ['Dark', '深色'],
  auto: ['Same as the system', '跟随系统'],
  offline: ['Connection lost. Reconnecting…', '连接已断开，正在重连…'],
  partMissing: ['This part of the console could not be loaded.', '无法加载控制台的这一部分。'],
  reload: ['Reload', '重新加载'],
  notFound: ['There is no such page', '页面不存在'],
  goHome: ['Go to the first page', '返回首页'],
});
