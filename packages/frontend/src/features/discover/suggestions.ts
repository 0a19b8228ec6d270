import { defineMessages } from '../../shared/i18n';

const ABOUT = {
  'anthropics/skills': ['Documents, design and examples of the format', '文档、设计，以及技能格式示例'],
  'anthropics/knowledge-work-plugins': ['Sales, finance, legal and other office work', '销售、财务、法务等办公事务'],
  'obra/superpowers': ['Planning, testing and debugging software', '软件的规划、测试与调试'],
  'github/awesome-copilot': ["A community's skills for developers", '社区贡献的开发技能'],
  'coreyhaines31/marketingskills': ['Copywriting, SEO and marketing', '文案、SEO 与营销'],
  'K-Dense-AI/claude-scientific-skills': ['Research and scientific computing', '科研与科学计算'],
} satisfies Record<string, [string, string]>;

export const about = defineMessages('suggestedSource', ABOUT);

export const SUGGESTIONS = (Object.keys(ABOUT) as (keyof typeof ABOUT)[]).map((name) => ({
  name,
  url: `https://github.com/${name}`,
}));
