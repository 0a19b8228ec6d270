import { neighboursOf, type Vertex } from './linkGraph';
import { marksOf, type Mark } from './marks';
import { t } from './messages';

const LONGEST_NAME = 40;
const PADDING = 10;
export const MARK_GAP = 7;

export interface NodeLabel {
  name: string;
  marks: Mark[];
  width: number;
}

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

/** What a node says, and the room that takes in GraphNode's fonts. */
export function nodeLabel(vertex: Vertex, drawn: ReadonlySet<Vertex>): NodeLabel {
  const letters = [...vertex.name];
  const name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : vertex.name;
  const hidden = new Set(neighboursOf(vertex).filter((other) => !drawn.has(other))).size;
  const marks = marksOf(vertex);
  if (hidden) marks.push({ text: t('more', { n: hidden }), tone: 'neutral' });
  const { fontFamily } = getComputedStyle(document.body);
  const measure = (text: string, size: number) => {
    ruler.font = `500 ${size}px ${fontFamily}`;
    return ruler.measureText(text).width;
  };
  const width = marks.reduce((sum, { text }) => sum + MARK_GAP + measure(text, 11), measure(name, 13));
  return { name, marks, width: Math.ceil(width) + 2 * PADDING };
}
