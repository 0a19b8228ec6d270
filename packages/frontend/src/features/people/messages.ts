import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('people', {
  users: ['Users', '用户'],
  usersText: ['Everyone with an account on this server.', '所有在此服务器上拥有账号的人。'],
  addUser: ['Add a user', '添加用户'],
  you: ['You', '你'],
  disabled: ['Disabled', '已停用'],
  lastLogin: ['Last logged in {time}', '上次登录：{time}'],
  neverLoggedIn: ['Has not logged in yet', '尚未登录过'],
  manage: ['Manage {name}', '管理 {name}'],
  changeRole: ['Change role', '更改角色'],
  roleOf: ['Role of {name}', '{name} 的角色'],
  setPassword: ['Set a password', '设置密码'],
  passwordOf: ['New password for {name}', '为 {name} 设置新密码'],
  setPasswordText: [
    'This ends their log-ins. Their API tokens go on working.',
    '对方的所有登录都会结束，其 API 令牌仍然有效。',
  ],
  passwordSet: ['{name} has a new password.', '已为 {name} 设置新密码。'],
  disable: ['Disable', '停用'],
  enable: ['Enable', '启用'],
  disableTitle: ['Disable {name}?', '停用 {name}？'],
  disableText: [
    'They are logged out at once, and their API tokens stop until they are enabled again.',
    '该用户会立即退出登录，其 API 令牌在重新启用之前无法使用。',
  ],
  removeTitle: ['Remove {name}?', '移除 {name}？'],
  removeText: [
    'Their account and API tokens go for good, and nobody can open their conversations. Their name stays in history and in the audit log.',
    '其账号和 API 令牌将被永久移除，任何人都无法再打开其对话。其名字仍会保留在历史记录和审计日志中。',
  ],
  account: ['Your account', '我的账号'],
  passwordText: [
    'Changing it ends your other log-ins. API tokens go on working.',
    '修改后，你在其他设备上的登录会结束，API 令牌仍然有效。',
  ],
  changePassword: ['Change password', '修改密码'],
  current: ['Current password', '当前密码'],
  new: ['New password', '新密码'],
  passwordChanged: ['Your password is changed, and your other log-ins are ended.', '密码已修改，其他登录已结束。'],
});
