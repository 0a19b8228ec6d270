import { defineMessages, type Translations } from '../../shared/i18n';

const WORDS: Record<string, Translations> = {
  'skill.install': ['Installed a skill', '安装了技能'],
  'skill.create': ['Created a skill', '创建了技能'],
  'skill.update': ['Updated a skill', '更新了技能'],
  'skill.edit': ['Edited a skill', '编辑了技能'],
  'skill.rollback': ['Rolled a skill back', '回滚了技能'],
  'skill.rename': ['Renamed a skill', '重命名了技能'],
  'skill.enable': ['Switched a skill on', '启用了技能'],
  'skill.disable': ['Switched a skill off', '停用了技能'],
  'skill.uninstall': ['Moved a skill to the trash', '把技能移入了回收站'],
  'skill.vanish': ["A skill's folder vanished", '技能的文件夹已消失'],
  'skill.restore': ['Restored a skill', '恢复了技能'],
  'skill.hold': ['A skill was held for review', '技能被暂扣待审'],
  'skill.accept': ["Accepted a skill's findings", '接受了技能的检查结果'],
  'skill.review': ['Had a model review a skill', '让模型审查了技能'],
  'skill.source': ["Changed a skill's source", '更改了技能的来源'],
  'secret.set': ["Set a skill's variable", '设置了技能的环境变量'],
  'secret.remove': ["Removed a skill's variable", '移除了技能的环境变量'],
  'packages.install': ["Installed a skill's packages", '安装了技能的软件包'],
  'proposal.open': ['Proposed a change', '提交了提案'],
  'proposal.approve': ['Approved a proposal', '批准了提案'],
  'proposal.reject': ['Rejected a proposal', '拒绝了提案'],
  'proposal.supersede': ['A proposal was superseded', '提案已被取代'],
  'agent.add': ['Added an agent', '添加了智能体'],
  'agent.update': ['Changed an agent', '修改了智能体'],
  'agent.delete': ['Deleted an agent', '删除了智能体'],
  'provider.add': ['Added a model', '添加了模型'],
  'provider.update': ['Changed a model', '修改了模型'],
  'provider.delete': ['Deleted a model', '删除了模型'],
  'embeddings.on': ['Chose a search model', '选择了搜索模型'],
  'embeddings.off': ['Turned search by meaning off', '关闭了语义搜索'],
  'user.add': ['Added a user', '添加了用户'],
  'user.role': ["Changed a user's role", '更改了用户角色'],
  'user.disable': ['Disabled a user', '停用了用户'],
  'user.enable': ['Enabled a user', '启用了用户'],
  'user.remove': ['Removed a user', '移除了用户'],
  'password.change': ['Changed their password', '修改了自己的密码'],
  'password.set': ["Set a user's password", '设置了用户的密码'],
  'login.start': ['Logged in', '登录'],
  'login.refuse': ['Failed to log in', '登录失败'],
  'login.end': ['Logged out', '退出登录'],
  'login.endAll': ['Logged out everywhere', '退出了所有设备'],
  'token.add': ['Made an API token', '创建了 API 令牌'],
  'token.revoke': ['Revoked an API token', '撤销了 API 令牌'],
  'git-host.add': ['Allowed a git host', '允许了 Git 主机'],
  'git-host.remove': ['Removed a git host', '移除了 Git 主机'],
  'git-connection.save': ['Saved a git connection', '保存了 Git 连接'],
  'git-connection.delete': ['Deleted a git connection', '删除了 Git 连接'],
  'git-connection.pin': ["Recorded a git host's key", '记录了 Git 主机的密钥'],
};

// To vue-i18n, a dot in a key means nesting.
const keyOf = (action: string) => action.replace('.', '_');
const t = defineMessages(
  'auditActions',
  Object.fromEntries(Object.entries(WORDS).map(([action, words]) => [keyOf(action), words])),
);

/** An action that has no words here shows as its code. */
export const actionName = (action: string) => (action in WORDS ? t(keyOf(action)) : action);
