import type { InjectedVia, InjectionProblem, PromptPart } from '@skillhub/contract';
import { explain } from '../../shared/codes/explanation';
import { defineMessages } from '../../shared/i18n';

const titles = defineMessages<PromptPart['kind']>('promptPart', {
  base: ['Base text', '基础文本'],
  agent: ["The agent's prompt", '智能体的提示词'],
  file: ['{skill} · {path}', '{skill} · {path}'],
  instructions: ['{skill} · instructions', '{skill} · 说明'],
  notice: ['What is missing or did not fit', '缺失或未能放入的内容'],
  catalogue: ['Skill catalogue', '技能目录'],
});

const sources = defineMessages<InjectedVia | 'hub' | 'agent' | 'catalogue'>('promptSource', {
  hub: ['From the hub', '来自平台'],
  agent: ['From its set-up', '来自智能体的配置'],
  catalogue: ['From the skills that it may read', '来自它可以读取的技能'],
  profile: ["From the app's profile", '来自应用的注入配置'],
  'inject-to': ["From the skill's own inject_to", '来自技能自身的 inject_to'],
  picked: ['Given to this agent, and listed in its manifest', '已分配给此智能体，且列在技能清单中'],
  pinned: ['Always loaded', '始终加载'],
  dependency: ['Needed by {name}', '{name} 依赖它'],
});

export const partTitle = ({ kind, skill = '', path = '' }: PromptPart) => titles(kind, { skill, path });

export const partSource = ({ kind, via, neededBy = '' }: PromptPart) =>
  sources(via ?? (kind === 'agent' || kind === 'catalogue' ? kind : 'hub'), { name: neededBy });

const CHINESE: Record<InjectionProblem['kind'], (problem: InjectionProblem) => string> = {
  missing: ({ skill }) => `缺少技能 ${skill}`,
  unavailable: ({ skill }) => `技能 ${skill} 当前不可用`,
  'no-file': ({ skill, subjects }) => `无法读取 ${skill} 的 ${subjects.join()}`,
  cycle: ({ subjects }) => `循环依赖：${subjects.join(' → ')}`,
  profile: ({ skill }) => `${skill} 中的注入配置未生效`,
};

export const explainInjection = (problem: InjectionProblem) =>
  explain(problem.message, undefined, [CHINESE[problem.kind](problem)]);
