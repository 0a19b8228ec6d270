import { widthOf, type Font } from './measure';
import { wrap } from './wrap';

export const [WIDTH, MARGIN] = [880, 56];
export const INNER = WIDTH - 2 * MARGIN;

export const COLOUR = {
  paper: '#faf9f5',
  white: '#ffffff',
  line: '#e3e2da',
  ink: '#17211e',
  soft: '#49514e',
  muted: '#68706c',
  accent: '#0b7a69',
  wash: '#e2f1ec',
  deep: '#06332d',
  mint: '#a8e3d3',
  gold: '#ffd37a',
  good: '#1d7a43',
  warn: '#96590a',
  bad: '#bf3630',
  info: '#3563b5',
} as const;

/** Markup that is drawn from the top left, and the room that it takes. */
export interface Block {
  svg: string;
  height: number;
}

const escape = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** `content` is markup. */
export function tag(name: string, attributes: Record<string, string | number | undefined>, ...content: string[]) {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? +value.toFixed(2) : escape(value)}"`,
  );
  return `<${name}${written.join('')}${content.length ? `>${content.join('')}</${name}>` : '/>'}`;
}

export const at = (x: number, y: number, ...content: string[]): string =>
  tag('g', { transform: `translate(${+x.toFixed(2)} ${+y.toFixed(2)})` }, ...content);

export interface Style extends Font {
  fill: string;
  /** A line's height, as a multiple of the size. */
  leading?: number;
}

/** Each line is held to its measured width, so that it keeps to its box whatever fonts the reader has. */
export function setLines(lines: string[], style: Style): Block & { width: number } {
  const { size, bold, fill, leading = 1.4 } = style;
  const widths = lines.map((line) => widthOf(line, style));
  const texts = lines.map((line, row) => {
    const place = { y: size * (leading * (row + 0.5) + 0.35), textLength: widths[row] };
    const look = { 'font-size': size, 'font-weight': bold ? 700 : undefined, fill };
    return tag('text', { ...place, lengthAdjust: 'spacingAndGlyphs', ...look }, escape(line));
  });
  return { svg: texts.join(''), height: lines.length * size * leading, width: Math.max(0, ...widths) };
}

export const setText = (text: string, style: Style, width = INNER, maxLines = 1) =>
  setLines(wrap(text, style, width, maxLines), style);

/** The name that a screen reader gives the picture. */
export const titleOf = (text: string): string => tag('title', {}, escape(wrap(text, { size: 1 }, 200, 1).join('')));

/** One below the other. An empty block takes no gap. */
export function column(gap: number, ...blocks: Block[]): Block {
  let y = 0;
  const placed = blocks.flatMap(({ svg, height }) => (height ? at(0, (y += height + gap) - height - gap, svg) : []));
  return { svg: placed.join(''), height: Math.max(0, y - gap) };
}

export const PILL_HEIGHT = 30;

export function pill(text: string, style: Style, look: Record<string, string>, maxWidth: number) {
  const label = setText(text, style, maxWidth - 26);
  const width = label.width + 26;
  const shape = tag('rect', { width, height: PILL_HEIGHT, rx: PILL_HEIGHT / 2, ...look });
  return { svg: shape + at(13, (PILL_HEIGHT - label.height) / 2, label.svg), width, height: PILL_HEIGHT };
}

/** Side by side. */
export function row(gap: number, ...blocks: (Block & { width: number })[]): Block & { width: number } {
  let x = 0;
  const height = Math.max(0, ...blocks.map((block) => block.height));
  const placed = blocks.map((block) =>
    at((x += block.width + gap) - block.width - gap, (height - block.height) / 2, block.svg),
  );
  return { svg: placed.join(''), height, width: Math.max(0, x - gap) };
}
