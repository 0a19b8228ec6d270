import type { GateProblem } from '@skillhub/contract';
import { defineMessages } from '../i18n';

export const faultText = defineMessages<GateProblem['code']>('gateFault', {
  missing: ['Not installed', '未安装'],
  unconfirmed: [
    'A skill of this name arrived later. An admin has to confirm that it is the one',
    '之后出现了同名技能，需要管理员确认是否就是它',
  ],
  ambiguous: ['Several skills have this name', '有多个技能使用这个名称'],
  off: ['Switched off', '已停用'],
  held: ['Held until an admin accepts its findings', '待管理员审核其中发现的问题'],
  invalid: ['Its SKILL.md is invalid', 'SKILL.md 无效'],
  'needs-setup': ['Not set up', '尚未配置'],
  cycle: ['Its dependencies form a cycle', '存在循环依赖'],
  'user-only': ['Its author allows only a person to start it', '作者规定只能由用户调用'],
  'not-assigned': ['Not given to this agent', '未分配给此智能体'],
  tools: ["It does not fit the agent's tools", '与智能体的工具不匹配'],
});

/** For these, only the server's sentence names the particulars. */
export const hasDetail = ({ code }: GateProblem) => ['needs-setup', 'cycle', 'ambiguous', 'tools'].includes(code);

export const gateText = defineMessages('gate', {
  plan: ['Plan', '计划'],
  primary: ['Primary', '主技能'],
  supporting: ['Supporting', '辅助'],
  extra: ['Extra', '附加'],
  dependency: ['Needed by {name}', '{name} 依赖它'],
  read: ['Read', '已读取'],
  unread: ['Not read', '未读取'],
  blocked: ['Stopped: “{intent}” needs skills that cannot be used now', '已停止：“{intent}”所需的技能目前不可用'],
  which: ['Which of these do you mean?', '你指的是哪一个？'],
  noRoute: ['No route fits. An agent would answer on its own.', '没有匹配的路由，智能体会自行回答。'],
});
