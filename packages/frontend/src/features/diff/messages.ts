import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('diff', {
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
