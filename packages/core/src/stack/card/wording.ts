import type { CardLanguage } from '@skillhub/contract';

/** English and Chinese. `one|many` is chosen by `n`. */
const WORDS = {
  stack: ['SKILL STACK', '技能栈'],
  proposal: ['Recommended, not yet installed', '推荐方案，尚未安装'],
  stepCount: ['{n} step|{n} steps', '{n} 个步骤'],
  routeCount: ['{n} route|{n} routes', '{n} 条路由'],
  skillCount: ['{n} skill|{n} skills', '{n} 个技能'],
  openCount: ['{n} step uncovered|{n} steps uncovered', '{n} 个步骤未覆盖'],
  steps: ['How it works', '工作流程'],
  routes: ['What it handles', '能处理的请求'],
  skills: ['The skills', '所用技能'],
  more: ['and {n} more', '另有 {n} 项'],
  model: ['The model alone', '模型直接完成'],
  tool: ['A built-in tool', '内置工具'],
  uncovered: ['No skill yet', '暂无技能'],
  then: ['then {n}', '然后：{n}'],

  required: ['Required', '必需'],
  helpful: ['Helpful', '有帮助'],
  primary: ['Primary', '主技能'],
  supporting: ['Supporting', '辅助'],
  dependency: ['Dependency', '依赖'],
  active: ['In no route', '未加入路由'],
  ready: ['Ready', '就绪'],
  installed: ['Already here', '已安装'],
  'to-install': ['To install', '待安装'],
  undecided: ['Needs a decision', '待决定'],
  'needs-setup': ['Needs set-up', '待配置'],
  off: ['Switched off', '已停用'],
  missing: ['Not installed', '未安装'],
  unusable: ['Cannot be used', '不可用'],
  pass: ['Trial passed', '试运行通过'],
  fail: ['Trial failed', '试运行失败'],
  'not-run': ['Not tried', '未试运行'],

  safety: ['Safety boundary', '安全边界'],
  local: ['Stays on the server', '仅在服务器内'],
  'read-external': ['Reads from outside', '读取外部信息'],
  'write-external': ['Changes things outside', '改动外部内容'],
  'local-text': ['No step is meant to reach outside the server.', '所有步骤都无需访问服务器之外。'],
  'read-external-text': [
    'Some steps read from outside. None is meant to change anything there.',
    '部分步骤会读取外部信息，但都无需改动外部内容。',
  ],
  'write-external-text': [
    'Some steps publish or change things outside. A person should approve those.',
    '部分步骤会对外发布或改动外部内容，应由人批准。',
  ],
  undeclared: ['None is declared: this stack was made or changed by hand.', '未声明：这个技能栈是手动创建或修改的。'],
  vetted: ['Vetting of {n} skill found|Vetting of {n} skills found', '审查了 {n} 个技能'],
  scripts: ['scripts in {n}', '{n} 个含脚本'],
  hosts: ['outside hosts in {n}', '{n} 个提到外部主机'],
  secrets: ['secrets asked for in {n}', '{n} 个需要机密变量'],
  nothing: ['no scripts, outside hosts or secrets', '未发现脚本、外部主机或机密变量'],
  found: [' {n}.', '：{n}。'],
  built: ['Built {n}', '构建于 {n}'],
  checked: ['Checked {n}', '检查于 {n}'],
} as const;

export function wordingIn(language: CardLanguage) {
  const say = (key: keyof typeof WORDS, n: number | string = '') => {
    const [one = '', many = one] = WORDS[key][language === 'zh' ? 1 : 0].split('|');
    return (n === 1 ? one : many).replace('{n}', () => String(n));
  };
  const locale = language === 'zh' ? 'zh-CN' : 'en-GB';
  return Object.assign(say, {
    day: (iso: string) => new Date(iso).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' }),
    list: (items: string[]) =>
      new Intl.ListFormat(locale, { style: language === 'zh' ? 'narrow' : 'long' }).format(items),
  });
}

export type Wording = ReturnType<typeof wordingIn>;
