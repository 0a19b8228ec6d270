import type { Widening } from '@skillhub/contract';
import { defineMessages } from '../../shared/i18n';

export const wideningText = defineMessages<Widening['kind']>('widening', {
  'depends-on': ['Every agent that has it also gets {names}.', '拥有它的智能体也会获得 {names}。'],
  'inject-to': [
    'It asks to be in the prompt of any agent named {names}.',
    '它要求注入到名为 {names} 的智能体的提示词中。',
  ],
  profile: ['Its injection profile gives {subject} to {names}.', '它的注入配置把 {subject} 分配给 {names}。'],
  unlisted: [
    'Its injection profile drops {subject}, which then puts itself in the prompt of {names}.',
    '它的注入配置不再列出 {subject}，该技能会按自身的声明注入到 {names}。',
  ],
  'fills-dependency': [
    'It becomes the “{subject}” needed by {names}, whose agents then get it.',
    '它会成为 {names} 所依赖的“{subject}”，拥有这些技能的智能体也会获得它。',
  ],
  'fills-profile': [
    'It becomes the “{subject}” in the injection profile of {names}.',
    '它会成为 {names} 的注入配置中的“{subject}”。',
  ],
  'agent-prompt': ['The agent {subject} gets {names} in its prompt.', '智能体 {subject} 的提示词中会加入 {names}。'],
  'agent-reads': ['The agent {subject} can then read {names}.', '智能体 {subject} 将可以读取 {names}。'],
});

export const t = defineMessages('diff', {
  widens: ['This widens what agents get', '这会扩大智能体可获得的内容'],
  manyWiden: [
    '{n} skill widens what agents get | {n} skills widen what agents get',
    '{n} 个技能会扩大智能体可获得的内容',
  ],
  listed: ['Its injection profile lists {subject}.', '它的注入配置列出了 {subject}。'],
  newFindings: ['New findings', '新发现的问题'],
  newAbilities: ['New in what it can do and needs', '新增的能力和需求'],
  files: ['{n} file changed | {n} files changed', '{n} 个文件有改动'],
  same: ['No file differs.', '没有文件发生变化。'],
  added: ['Added', '新增'],
  removed: ['Removed', '删除'],
  nowExecutable: ['Executable', '设为可执行'],
  notExecutable: ['No longer executable', '取消可执行'],
  sameContent: ['Its content is the same.', '内容没有变化。'],
  empty: ['The file is empty.', '文件为空。'],
  encoding: ['Only its encoding or byte order mark changed.', '只有编码或字节顺序标记发生了变化。'],
  toCrlf: ['Its lines now end in CRLF.', '换行符改为 CRLF。'],
  fromCrlf: ['Its lines no longer all end in CRLF.', '换行符不再全部是 CRLF。'],
  wasNoText: [
    'The earlier content cannot be shown. This is the whole of the new.',
    '原内容无法显示，以下是全部新内容。',
  ],
  NOT_TEXT: ['Not a text file, so no lines are shown.', '不是文本文件，无法逐行显示。'],
  TOO_LARGE: ['Too large to show line by line.', '文件过大，无法逐行显示。'],
});
