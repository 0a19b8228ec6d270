import { GATE_FAULTS } from '@skillhub/contract/gate-faults';
import { defineMessages } from '../i18n';

export const faultText = defineMessages('gateFault', GATE_FAULTS);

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
