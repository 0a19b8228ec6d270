import type { Card } from './card';
import { COLOUR, column, INNER, row, setText, tag, type Block } from './svg';
import type { Wording } from './wording';

/** Each with the colour of its bar, and of its words. */
const SCALE = [
  ['local', '#3fae7c', COLOUR.good],
  ['read-external', '#5b8fe0', COLOUR.info],
  ['write-external', '#f0ad3d', COLOUR.warn],
] as const;
const GAP = 6;

/** A scale of the three boundaries, filled as far as the stack goes, and what vetting found in its skills. */
export function drawSafety({ boundary, skills }: Card, say: Wording): Block {
  const reached = SCALE.findIndex(([name]) => name === boundary);
  const width = (INNER - 2 * GAP) / 3;
  const marks = SCALE.map(([name, tint, colour], index) => {
    const bar = tag('rect', {
      width,
      height: 8,
      rx: 4,
      fill: index <= reached ? tint : COLOUR.line,
      opacity: index < reached ? 0.35 : undefined,
    });
    const label = setText(say(name), {
      size: 14,
      bold: index === reached,
      fill: index === reached ? colour : COLOUR.muted,
    });
    return { ...column(8, { svg: bar, height: 8 }, label), width };
  });
  const meaning = setText(say(boundary ? `${boundary}-text` : 'undeclared'), { size: 15, fill: COLOUR.ink }, INNER, 2);
  const words = column(3, meaning, setText(findings(skills, say), { size: 13, fill: COLOUR.muted }, INNER, 2));
  return boundary ? column(16, row(GAP, ...marks), words) : words;
}

function findings(skills: Card['skills'], say: Wording): string {
  const vetted = skills.flatMap(({ capabilities }) => capabilities ?? []);
  const found = (['scripts', 'hosts', 'secrets'] as const).flatMap((kind) => {
    const count = vetted.filter((each) => each[kind].length > 0).length;
    return count ? say(kind, count) : [];
  });
  return vetted.length ? say('vetted', vetted.length) + say('found', say.list(found) || say('nothing')) : '';
}
