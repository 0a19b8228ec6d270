import type { GateProblem } from './schemas/gate';

/** What is wrong with a skill of a plan, in English and Chinese. */
export const GATE_FAULTS: Record<GateProblem['code'], readonly [english: string, chinese: string]> = {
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
};

/** For these, only the problem's `reason` names the particulars. */
export const hasDetail = ({ code }: GateProblem) => ['needs-setup', 'cycle', 'ambiguous', 'tools'].includes(code);
