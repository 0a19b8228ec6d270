import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('skillEditor', {
  newTitle: ['New skill', '新建技能'],
  editTitle: ['Edit {name}', '编辑 {name}'],
  create: ['Create', '创建'],
  nameHint: [
    'Lower-case letters, digits and hyphens work in every tool.',
    '小写字母、数字和连字符在各种工具中都通用。',
  ],
  descriptionHint: [
    'What it does and when to use it. An agent chooses a skill by this alone.',
    '写明它做什么、何时使用。智能体仅凭这段描述来选择技能。',
  ],
  instructions: ['Instructions', '使用说明'],
  instructionsHint: [
    'Markdown. The agent reads this once it has chosen the skill.',
    '支持 Markdown。智能体选中技能后会读取这些内容。',
  ],
  preview: ['Preview', '预览'],
  keys: ['Ctrl+S or ⌘S saves and keeps the editor open.', '按 Ctrl+S 或 ⌘S 可保存并继续编辑。'],
  refused: ['It cannot be saved until the marked fault is fixed.', '修正标出的错误后才能保存。'],
  willHold: [
    'With a serious finding, a save waits in the inbox until it is accepted.',
    '存在严重问题，保存后需在“待审核”中接受才会生效。',
  ],
  remarks: ['Diagnostics and findings', '诊断和发现的问题'],
  newFile: ['New file', '新建文件'],
  upload: ['Add a file from disk', '从本地添加文件'],
  tooLarge: [
    '{name} is over {limit}, the most that the editor takes. Add it at the source, or upload the whole skill.',
    '{name} 超过了编辑器的上限 {limit}。请在来源中添加，或上传整个技能。',
  ],
  rename: ['Rename or move', '重命名或移动'],
  removeFile: ['Remove this file', '移除此文件'],
  removeTitle: ['Remove {path}?', '移除 {path}？'],
  removeText: [
    'It leaves the skill when you save. Earlier revisions keep what was saved.',
    '保存后它会从技能中移除，已保存的内容仍保留在历史版本中。',
  ],
  executable: ['Executable', '可执行'],
  utf16: ['An edit saves it as UTF-8', '修改后将以 UTF-8 保存'],
  changed: ['Not saved', '未保存'],
  path: ['Path', '路径'],
  ok: ['OK', '确定'],
  replace: ['Replace that file', '替换该文件'],
  badPath: ['Use a relative path, such as references/notes.md.', '请使用相对路径，例如 references/notes.md。'],
  pathTaken: ['A file or folder already has that path. Choose another.', '该路径已被文件或文件夹占用，请换一个。'],
  NOT_TEXT: [
    'This is not a text file. To replace it, add a file from disk at its path.',
    '这不是文本文件。如需替换，请从本地添加同一路径的文件。',
  ],
  TOO_LARGE: ['This file is too large to edit here.', '文件过大，无法在这里编辑。'],
  overtaken: [
    'Not saved: the skill changed while you were editing. What you typed is kept.',
    '未保存：编辑期间技能已被修改。你输入的内容仍然保留。',
  ],
  clashes: [
    'You both changed {files}. Copy over what you want of their change: saving replaces it there.',
    '双方都修改了 {files}。请先把需要的改动复制过来，保存会覆盖对方在这些文件中的改动。',
  ],
  noClashes: [
    'They changed other files. Save again to keep both changes.',
    '对方修改的是其他文件，再次保存即可同时保留双方的改动。',
  ],
  changes: ['Their changes', '对方的改动'],
  theirs: ['What changed meanwhile (up to revision {n})', '其间的改动（至修订版本 {n}）'],
  overwrite: ['Save mine over it', '用我的版本覆盖'],
});
