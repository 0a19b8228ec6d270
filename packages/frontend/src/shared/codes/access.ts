import type { AccessCode, SkillAccess } from '@skillhub/contract';
import { formatList, formatSystems } from '../format';
import { defineMessages } from '../i18n';
import type { Tone } from '../ui/tone';

const t = defineMessages<AccessCode>('access', {
  injected: ["Injected: it is in every prompt through the agent's app", '已注入：通过智能体的应用包含在每次的提示词中'],
  'always-loaded': ['Always loaded: its instructions are in every prompt', '始终加载：其说明包含在每次的提示词中'],
  offered: ['Offered in the prompt', '已列入提示词'],
  shortened: [
    'Listed shortened, and whole with requests that it matches best',
    '已列入但描述被缩短；与请求最匹配时提供完整描述',
  ],
  'name-only': ['Listed by name, and described with requests that it matches', '仅列出名称；与请求匹配时提供描述'],
  'over-budget': ['Not listed: offered with requests that it matches', '未列入提示词；与请求匹配时提供'],
  'user-only': ['Its author allows only a person to start it', '作者规定只能由用户调用'],
  'not-assigned': ['Not given to this agent', '未分配给此智能体'],
  off: ['Switched off', '已停用'],
  held: ['Held until an admin accepts its findings', '待管理员审核其中发现的问题'],
  invalid: ['Its SKILL.md is invalid', 'SKILL.md 无效'],
  'wrong-os': ['Runs only on {subjects}', '仅适用于 {subjects}'],
  'missing-tools': ['Needs tools that the agent lacks: {subjects}', '智能体缺少所需工具：{subjects}'],
  'has-tools': ['A fallback, not needed by an agent that has {subjects}', '备用技能，智能体已有 {subjects}，无需使用'],
  'missing-programs': ['Needs programs that the sandbox lacks: {subjects}', '沙箱缺少所需程序：{subjects}'],
  'missing-variables': ['Needs variables that are not set: {subjects}', '缺少环境变量：{subjects}'],
  'missing-config': ['Needs settings that are not there: {subjects}', '缺少配置项：{subjects}'],
});

type Verdict = Omit<SkillAccess, 'name'>;

const via = defineMessages('accessVia', {
  dependency: ['{verdict} (needed by {name})', '{verdict}（{name} 依赖它）'],
  stack: ['{verdict} (from the stack {name})', '{verdict}（来自技能栈 {name}）'],
});

export function explainAccess({ code, subjects, neededBy, stack }: Verdict): string {
  const verdict = t(code, { subjects: code === 'wrong-os' ? formatSystems(subjects) : formatList(subjects) });
  if (stack) return via('stack', { verdict, name: stack });
  return neededBy ? via('dependency', { verdict, name: neededBy }) : verdict;
}

export function accessTone({ code, visible }: Verdict): Tone {
  if (!visible) return 'warn';
  return code === 'offered' || code === 'always-loaded' || code === 'injected' ? 'good' : 'info';
}
