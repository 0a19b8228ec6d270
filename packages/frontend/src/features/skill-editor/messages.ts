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
  theirs: ['The version saved meanwhile (revision {n})', '其间保存的版本（修订版本 {n}）'],
  overwrite: ['Save mine over it', '用我的版本覆盖'],
});
