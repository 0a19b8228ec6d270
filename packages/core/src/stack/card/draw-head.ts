import type { Card } from './card';
import { widthOf } from './measure';
import { at, COLOUR, column, INNER, MARGIN, pill, row, setLines, setText, tag, WIDTH, type Block } from './svg';
import type { Wording } from './wording';
import { wrapEvenly } from './wrap';

const [CORNER, TITLE_WIDTH] = [24, INNER - 150];
/** A longer goal gets smaller type. Each is a size, and the most lines that it may have. */
const TITLE_SIZES = [
  [44, 2],
  [34, 3],
  [26, 5],
] as const;

/** Three layers, one above the other. */
const LAYERS = [
  [56, COLOUR.mint, 0.16],
  [28, COLOUR.mint, 0.38],
  [0, COLOUR.gold, 1],
] as const;
const EMBLEM = LAYERS.map(([y, fill, opacity]) =>
  tag('rect', { width: 84, height: 84, rx: 14, fill, opacity, transform: `translate(0 ${y}) scale(1 .56) rotate(45)` }),
).join('');

export function drawHead({ name, goal, flow, steps, skills }: Card, say: Wording): Block {
  const kind = setText(say('stack'), { size: 14, bold: true, fill: COLOUR.gold });
  // A name that the headline holds is not said twice.
  const note = goal && !(name && goal.includes(name)) ? (name ?? say('proposal')) : '';
  const eyebrow = row(14, kind, setText(note, { size: 14, fill: COLOUR.mint }, TITLE_WIDTH - kind.width - 14));

  const title = goal || name || say('proposal');
  const [size, maxLines] =
    TITLE_SIZES.find(([size, lines]) => widthOf(title, { size, bold: true }) < TITLE_WIDTH * lines * 0.8) ??
    TITLE_SIZES[2];
  const style = { size, bold: true, fill: COLOUR.white, leading: 1.26 };
  const headline = setLines(wrapEvenly(title, style, TITLE_WIDTH, maxLines), style);

  const count = (text: string, fill: string = COLOUR.white) =>
    pill(text, { size: 14, bold: true, fill }, { fill: COLOUR.white, 'fill-opacity': '.12' }, INNER / 3);
  const open = steps.filter(({ status }) => status === 'uncovered').length;
  const counts = row(
    8,
    count(say(flow === 'steps' ? 'stepCount' : 'routeCount', steps.length)),
    count(say('skillCount', skills.length)),
    ...(open ? [count(say('openCount', open), COLOUR.gold)] : []),
  );

  const words = column(24, column(14, eyebrow, headline), counts);
  const height = Math.round(words.height + 92);
  const stops = [COLOUR.deep, '#0a6558'].map((colour, offset) => tag('stop', { offset, 'stop-color': colour }));
  const outline = `M0 ${height}V${CORNER}Q0 0 ${CORNER} 0H${WIDTH - CORNER}Q${WIDTH} 0 ${WIDTH} ${CORNER}V${height}Z`;
  const svg = [
    tag('path', { d: outline, fill: 'url(#head)' }),
    tag('linearGradient', { id: 'head', x2: 1, y2: 1 }, ...stops),
    at(WIDTH - MARGIN - 54, height / 2 - 61, EMBLEM),
    at(MARGIN, 48, words.svg),
  ];
  return { svg: svg.join(''), height };
}
