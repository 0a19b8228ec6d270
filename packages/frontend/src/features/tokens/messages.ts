import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('tokens', {
  title: ['API tokens', 'API 令牌'],
  ownText: [
    'A token lets a script call the API as you, without your password.',
    '脚本可以凭令牌以你的身份调用 API，无需你的密码。',
  ],
  allText: [
    "Everyone's tokens. Each acts as its owner, with at most their role.",
    '所有人的令牌。每个令牌代表其所有者，权限不超过所有者的角色。',
  ],
  add: ['New token', '新建令牌'],
  create: ['Create', '创建'],
  empty: ['No tokens yet', '还没有令牌'],
  emptyText: [
    'Make one for each script, so that each can be revoked by itself.',
    '为每个脚本单独创建一个令牌，以便分别撤销。',
  ],
  emptyForAll: ['People make their own, from the menu under their name.', '每个人都可以从账号菜单中创建自己的令牌。'],
  namePlaceholder: ['What will use it, such as Nightly sync', '用途，例如“每晚同步”'],
  lifetime: ['Expires', '有效期'],
  days: ['In {n} days', '{n} 天'],
  never: ['Never', '永不过期'],
  expires: ['Expires {time}', '{time} 过期'],
  noExpiry: ['Never expires', '永不过期'],
  used: ['Last used {time}', '上次使用：{time}'],
  unused: ['Never used', '从未使用'],
  expired: ['Expired', '已过期'],
  suspended: ['Owner disabled', '所有者已停用'],
  copyNow: ['Copy your new token now. It is not shown again.', '请立即复制新令牌，它不会再次显示。'],
  howTo: ['Send it in the Authorization header.', '请把它放在 Authorization 请求头中发送。'],
  done: ['Done', '完成'],
  revoke: ['Revoke', '撤销'],
  revokeNamed: ['Revoke {name}', '撤销 {name}'],
  revokeTitle: ['Revoke {name}?', '撤销 {name}？'],
  revokeText: [
    'Whatever uses it stops working at once. This cannot be undone.',
    '使用它的程序会立即失效，且无法恢复。',
  ],
});
