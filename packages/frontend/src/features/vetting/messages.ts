import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('vettingReport', {
  accepted: ['{name} accepted the findings on {time}.', '{name} 于 {time} 接受了这些问题。'],
  acceptedText: ['That covers these exact files, and no later change.', '仅对当前这些文件有效，不适用于之后的改动。'],
  review: ['Ask the model to review', '请模型审查'],
  reviewText: [
    'Sends the text to the default model, which can add findings and never remove one.',
    '文本会发送给默认模型。它只能补充问题，不能移除任何问题。',
  ],
  reviewed: [
    '{model} reviewed it on {time}, and added no finding. | {model} reviewed it on {time}, and added 1 finding. | {model} reviewed it on {time}, and added {n} findings.',
    '{model} 已于 {time} 审查，补充了 {n} 个问题。',
  ],
  unread: ['It did not read these, which did not fit: {files}', '以下文件因篇幅所限未被审查：{files}'],
});
