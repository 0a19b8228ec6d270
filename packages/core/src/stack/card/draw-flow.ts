import type { Card, CardStep } from './card';
import { at, COLOUR, column, INNER, pill, PILL_HEIGHT, setText, tag, type Block } from './svg';
import type { Wording } from './wording';

const [INDENT, PILL_WIDTH, GAP, RADIUS] = [50, 280, 24, PILL_HEIGHT / 2];
const OPEN = { fill: COLOUR.paper, stroke: COLOUR.warn, 'stroke-dasharray': '4 3' };

/** Steps are numbered and joined by a line. Routes have no order, so they are neither. */
export function drawFlow(steps: CardStep[], flow: Card['flow'], say: Wording): Block {
  const rows = steps.map((step, index) => {
    const { svg, height } = drawStep(step, say);
    const isJoined = flow === 'steps' && index < steps.length - 1;
    const line = tag('path', {
      d: `M${RADIUS} ${RADIUS}v${Math.round(height + GAP)}`,
      stroke: '#bcd9d0',
      'stroke-width': 2,
    });
    return { svg: (isJoined ? line : '') + drawMarker(step, flow === 'steps' ? index + 1 : undefined) + svg, height };
  });
  return column(GAP, ...rows);
}

function drawMarker({ status }: CardStep, number?: number): string {
  const circle = { cx: RADIUS, cy: RADIUS, r: RADIUS };
  if (!number) {
    const arrow = { d: 'M9 15h12m-5-5 5 5-5 5', fill: 'none', stroke: COLOUR.accent, 'stroke-width': 2 };
    return tag('circle', { ...circle, fill: COLOUR.wash }) + tag('path', { ...arrow, 'stroke-linecap': 'round' });
  }
  const [look, fill] =
    status === 'skill'
      ? [{ fill: COLOUR.accent }, COLOUR.white]
      : status === 'uncovered'
        ? [OPEN, COLOUR.warn]
        : [{ fill: COLOUR.line }, COLOUR.soft];
  const label = setText(String(number), { size: 14, bold: true, fill });
  return tag(
    'g',
    {},
    tag('circle', { ...circle, ...look }),
    at(RADIUS - label.width / 2, RADIUS - label.height / 2, label.svg),
  );
}

function drawStep({ title, status, skills: [primary = '', ...supporting], boundary }: CardStep, say: Wording): Block {
  const doer =
    status === 'skill'
      ? pill(primary, { size: 14, bold: true, fill: COLOUR.accent }, { fill: COLOUR.wash }, PILL_WIDTH)
      : status === 'uncovered'
        ? pill(say(status), { size: 14, fill: COLOUR.warn }, OPEN, PILL_WIDTH)
        : pill(say(status), { size: 14, fill: COLOUR.muted }, { fill: 'none', stroke: COLOUR.line }, PILL_WIDTH);
  const width = INNER - INDENT - doer.width - 24;
  const heading = setText(title, { size: 18, fill: COLOUR.ink }, width, 3);
  const reach = boundary && boundary !== 'local' ? say(boundary) : '';
  const note = supporting.length ? say('then', supporting.join(' → ')) : reach;
  const fill = boundary === 'write-external' ? COLOUR.warn : COLOUR.muted;
  const words = column(1, heading, setText(note, { size: 13, fill }, width, 2));

  const from = INDENT + heading.width + 14;
  const leader = { d: `M${Math.round(from)} ${RADIUS + 1}H${Math.round(INNER - doer.width - 12)}`, stroke: '#c9cabf' };
  const dots = tag('path', { ...leader, 'stroke-width': 1.5, 'stroke-dasharray': '0 6', 'stroke-linecap': 'round' });
  const svg = at(INDENT, 2, words.svg) + (width - heading.width > 24 ? dots : '') + at(INNER - doer.width, 0, doer.svg);
  return { svg, height: Math.max(PILL_HEIGHT, words.height + 2) };
}
