import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('consent', {
  title: ['This is what will change', '以下是将要发生的更改'],
  text: [
    'You agree to these very versions. If one has changed, or any part fails, nothing is installed.',
    '你同意的正是这些版本。只要有一个发生变化或任何环节失败，就不会安装任何内容。',
  ],
  name: ['Name of the stack', '技能栈名称'],
  agent: ['Give it to an agent', '交给智能体'],
  agentText: ['It gets these skills, and their secrets.', '它将获得这些技能及其机密变量。'],
  noAgent: ['None for now', '暂不指定'],
  skills: ['Skills', '技能'],
  install: ['Will be installed', '将安装'],
  keep: ['Already here', '已安装'],
  'switch-on': ['Will be switched on', '将启用'],
  routes: ['Requests will go to', '请求将这样分配'],
  matters: ['Decide each of these first', '请先逐项作出决定'],
  mattersText: ['To say no, go back and swap the skill or leave it out.', '如果不同意，请返回并换掉或排除相关技能。'],
  accept: ['I accept this', '我接受'],
  rename: ['Keep both, and rename the new one', '两者都保留，并重命名新技能'],
  replace: ['Replace the installed one', '替换已安装的技能'],
  oneClick: [
    'Every skill passed the checks and is pinned. No conflict is open, and nothing is overwritten.',
    '所有技能都通过了检查且版本已固定，没有未解决的冲突，也不会覆盖任何内容。',
  ],
  undecided: ['{n} decision left | {n} decisions left', '还有 {n} 项待决定'],
  agree: ['Agree and install', '同意并安装'],
  changed: [
    'Nothing was installed: something changed after the preview.',
    '没有安装任何内容：预览之后情况发生了变化。',
  ],
  changedText: [
    'The recommendation has to be worked out again, for you to look at.',
    '需要重新生成推荐方案，供你再次查看。',
  ],
  again: ['See the new recommendation', '查看新的推荐方案'],

  done: ['The stack is installed', '技能栈已安装'],
  installed: ['Installed', '已安装'],
  renamed: ['Installed under this name', '已用此名称安装'],
  replaced: ['Replaced', '已替换'],
  kept: ['Was already here', '原本已有'],
  'switched-on': ['Switched on', '已启用'],
  gone: ['This stack has since been deleted.', '这个技能栈已被删除。'],
  chat: ['Try it in chat', '在对话中试用'],
  chatText: ['Opens a chat with {name}, with your goal typed in.', '将打开与 {name} 的对话，并填入你的目标。'],
  newAgentText: [
    'Makes an agent with this stack and no tools, and opens a chat.',
    '将创建一个使用此技能栈、不带工具的智能体，并打开对话。',
  ],
  open: ['Open the stack', '查看技能栈'],
  another: ['Build another', '再构建一个'],
});
