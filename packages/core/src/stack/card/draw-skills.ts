import type { CardSkill } from './card';
import { at, COLOUR, column, INNER, row, setText, tag, type Block } from './svg';
import type { Wording } from './wording';

const GAP = 12;
/** With more, the tiles are smaller and have no description. */
const ROOMY = 8;
const STATUS_COLOURS: Record<CardSkill['status'], string> = {
  ready: COLOUR.good,
  installed: COLOUR.good,
  'to-install': COLOUR.info,
  undecided: COLOUR.warn,
  'needs-setup': COLOUR.warn,
  off: COLOUR.muted,
  missing: COLOUR.bad,
  unusable: COLOUR.bad,
};

export function drawSkills(skills: CardSkill[], say: Wording): Block {
  const isRoomy = skills.length <= ROOMY;
  const [across, padding] = [isRoomy && skills.length % 3 ? 2 : 3, isRoomy ? 18 : 12];
  const rows = Array.from({ length: Math.ceil(skills.length / across) }, (_, index) => {
    const own = skills.slice(index * across, (index + 1) * across);
    const width = (INNER + GAP) / (isRoomy ? own.length : across) - GAP;
    const tiles = own.map((skill) => drawTile(skill, width - 2 * padding, isRoomy, say));
    const height = Math.max(...tiles.map(({ top, foot }) => top.height + foot.height)) + 2.6 * padding;
    const box = tag('rect', { width, height, rx: 12, fill: COLOUR.white, stroke: COLOUR.line });
    const framed = tiles.map(({ top, foot }) => ({
      svg: box + at(padding, padding, top.svg) + at(padding, height - padding - foot.height, foot.svg),
      width,
      height,
    }));
    return row(GAP, ...framed);
  });
  return column(GAP, ...rows);
}

function drawTile(
  { name, description, role, status, trial }: CardSkill,
  width: number,
  isRoomy: boolean,
  say: Wording,
) {
  const isMain = role === 'required' || role === 'primary';
  const label = setText(say(role), { size: 12, bold: true, fill: isMain ? COLOUR.accent : COLOUR.muted });
  const title = setText(name, { size: isRoomy ? 18 : 14, bold: true, fill: COLOUR.ink, leading: 1.25 }, width, 2);
  const fill = STATUS_COLOURS[status];
  const dot = { svg: tag('circle', { cx: 4, cy: 4, r: 4, fill }), width: 8, height: 8 };
  const state = row(6, dot, setText(say(status), { size: 12, bold: true, fill }));
  const aside = isRoomy
    ? setText(trial ? say(trial) : '', { size: 12, fill: COLOUR.muted }, width - state.width - 8)
    : label;
  const about = setText(description, { size: 13, fill: COLOUR.soft }, width, 3);
  return {
    top: isRoomy ? column(5, label, title, about) : title,
    foot: { svg: state.svg + at(width - aside.width, 0, aside.svg), height: state.height },
  };
}
