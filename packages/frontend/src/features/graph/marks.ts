import type { Tone } from '../../shared/ui/tone';
import { STATE_TONES, stateName } from '../library/messages';
import type { Vertex } from './linkGraph';
import { t } from './messages';

export interface Mark {
  text: string;
  tone: Tone;
}

/** What is amiss with a skill, in words. */
export function marksOf({ state, cycle }: Vertex): Mark[] {
  const marks: Mark[] = [];
  if (state === 'missing' || state === 'off') marks.push({ text: t(state), tone: state === 'off' ? 'warn' : 'bad' });
  else if (state !== 'ready') marks.push({ text: stateName(state), tone: STATE_TONES[state] });
  if (cycle) marks.push({ text: t('inCycle'), tone: 'warn' });
  return marks;
}
