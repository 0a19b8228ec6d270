import { defineMessages } from '../../shared/i18n';

export const t = defineMessages('card', {
  card: ['Card', '卡片'],
  title: ['A card to share', '可分享的卡片'],
  picture: ['The card', '技能栈卡片'],
  language: ['The card’s language', '卡片语言'],
  download: ['Download SVG', '下载 SVG'],
});
