import type { GitTest } from '@skillhub/contract';
import { defineMessages } from '../../shared/i18n';

export const reachedBy = defineMessages<GitTest['via']>('gitVia', {
  anonymous: ['It works, without a log-in.', '连接成功，未使用凭据。'],
  token: ['It works, with the token.', '连接成功，使用了令牌。'],
  ssh: ['It works, over SSH.', '连接成功，使用了 SSH。'],
  mirror: ['It works, through the mirror.', '连接成功，经由镜像。'],
});

export const t = defineMessages('gitConnections', {
  title: ['Private and restricted hosts', '私有仓库与受限网络'],
  text: [
    'A token or SSH key, a proxy, a mirror or a company CA, for a host or for the repositories under a path.',
    '为某个主机或其下的路径设置令牌、SSH 密钥、代理、镜像或公司 CA。',
  ],
  add: ['Add a connection', '添加连接'],
  empty: ['None yet. Public repositories need none.', '还没有连接。公开仓库不需要设置。'],
  dialog: ['Git connection', 'Git 连接'],
  edit: ['Edit the connection to {scope}', '编辑 {scope} 的连接'],
  remove: ['Delete the connection to {scope}', '删除 {scope} 的连接'],
  removeText: [
    'Its token or key is erased. Installed skills stay, but private ones can no longer be updated.',
    '其令牌或密钥会被清除。已安装的技能会保留，但私有技能将无法更新。',
  ],
  scope: ['Host, group or repository', '主机、群组或仓库'],
  scopeHint: ['The narrowest that matches a repository is used.', '一个仓库匹配多个连接时，使用范围最小的那个。'],
  credential: ['Log-in', '登录方式'],
  none: ['None', '无'],
  token: ['Token', '令牌'],
  ssh: ['SSH key', 'SSH 密钥'],
  kept: ['Stored. Leave empty to keep it', '已保存，留空则不变'],
  tokenHint: [
    'It only needs to read. It is encrypted, and never shown again.',
    '只需读取权限。令牌会加密保存，之后不再显示。',
  ],
  plainHttp: [
    'This host uses plain http, so the token crosses the network unencrypted.',
    '该主机使用 http，令牌将以明文在网络中传输。',
  ],
  username: ['User name (optional)', '用户名（可选）'],
  sshAddress: ['SSH address', 'SSH 地址'],
  publicKey: ['Public key', '公钥'],
  publicKeyHint: ['Add it to the repository as a read-only deploy key.', '请把它添加为仓库的只读部署密钥。'],
  generates: ['Saving generates a key pair, and shows the public key.', '保存后会生成密钥对，并显示公钥。'],
  ownKeys: ['Use your own private key, or a known host key', '使用自己的私钥或已知的主机密钥'],
  privateKey: ['Private key, without a passphrase', '私钥（不能带口令）'],
  hostKey: ['Host key', '主机密钥'],
  unpinned: ["The host's key is pinned at the first connection.", '首次连接时会固定主机密钥。'],
  pinned: ['Pinned host key', '已固定的主机密钥'],
  forget: ['Forget it', '清除'],
  network: ['Proxy, mirror and company CA', '代理、镜像与公司 CA'],
  proxy: ['Proxy', '代理'],
  proxyHint: [
    'A password in it is stored, and not shown. SSH does not use it.',
    '其中的密码会保存但不显示。SSH 不经过代理。',
  ],
  mirror: ['Mirror', '镜像'],
  mirrorHint: ["Fetched in the host's place, and never given the token.", '代替主机提供下载，令牌不会发送给镜像。'],
  ca: ['Company CA', '公司 CA'],
  testUrl: ['A repository to test with', '用于测试的仓库'],
  test: ['Save and test', '保存并测试'],
  branches: ['{repository} has {n} branch. | {repository} has {n} branches.', '{repository} 有 {n} 个分支。'],
  backToInstall: ['Back to the install', '返回继续安装'],
});
