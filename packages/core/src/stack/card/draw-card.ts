import type { CardLanguage } from '@skillhub/contract';
import type { Card } from './card';
import { drawFlow } from './draw-flow';
import { drawHead } from './draw-head';
import { drawSafety } from './draw-safety';
import { drawSkills } from './draw-skills';
import { FONT_FAMILY } from './measure';
import { at, COLOUR, column, INNER, MARGIN, setText, tag, titleOf, WIDTH, type Block } from './svg';
import { wordingIn, type Wording } from './wording';

/** The rest are counted. */
const SHOWN = { steps: 20, skills: 48 };

/** An SVG file that needs nothing else: it has no script, style sheet, link, image or font. */
export function drawCard(card: Card, language: CardLanguage): string {
  const say = wordingIn(language);
  const rest = (n: number) => setText(n > 0 ? say('more', n) : '', { size: 14, fill: COLOUR.muted });
  const [steps, skills] = [card.steps.slice(0, SHOWN.steps), card.skills.slice(0, SHOWN.skills)];
  const head = drawHead(card, say);
  const body = column(
    40,
    section(say(card.flow), drawFlow(steps, card.flow, say), rest(card.steps.length - SHOWN.steps)),
    section(say('skills'), drawSkills(skills, say), rest(card.skills.length - SHOWN.skills)),
    section(say('safety'), drawSafety(card, say)),
    drawFoot(card, say),
  );
  const height = Math.round(head.height + body.height + 70);
  const size = { width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}` };
  const lang = language === 'zh' ? 'zh-CN' : 'en';
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...size,
      role: 'img',
      lang,
      'font-family': FONT_FAMILY,
      'text-rendering': 'geometricPrecision',
    },
    titleOf(card.goal || card.name || say('proposal')),
    tag('rect', {
      x: 0.5,
      y: 0.5,
      width: WIDTH - 1,
      height: height - 1,
      rx: 22,
      fill: COLOUR.paper,
      stroke: COLOUR.line,
    }),
    at(0, 0, head.svg),
    at(MARGIN, head.height + 40, body.svg),
  );
}

const section = (title: string, ...content: [Block, ...Block[]]): Block =>
  content[0].height ? column(18, setText(title, { size: 20, bold: true, fill: COLOUR.ink }), ...content) : content[0];

function drawFoot({ builtAt, checkedAt }: Card, say: Wording): Block {
  const built = builtAt ? `${say('built', say.day(builtAt))} · ` : '';
  const dates = setText(built + say('checked', say.day(checkedAt)), { size: 13, fill: COLOUR.muted });
  const maker = setText('Neta SkillHub', { size: 13, bold: true, fill: COLOUR.accent });
  const rule = tag('path', { d: `M0 0H${INNER}`, stroke: COLOUR.line });
  return { svg: at(0, 20, dates.svg) + at(INNER - maker.width, 20, maker.svg) + rule, height: 20 + dates.height };
}
