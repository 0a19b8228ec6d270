import { UPSTREAM_SOURCES, type SkillMeta, type UpdateCheck } from '@skillhub/contract';
import type { Tone } from '../../shared/ui/tone';

export type Standing = UpdateCheck['state'] | 'moved' | 'unchecked';

/** In the order shown: what needs attention comes first. */
export const STANDING_TONES: Record<Standing, Tone> = {
  available: 'accent',
  moved: 'warn',
  gone: 'warn',
  failed: 'bad',
  unchecked: 'neutral',
  pinned: 'neutral',
  current: 'good',
};

export const hasUpstream = ({ source }: SkillMeta) => UPSTREAM_SOURCES.includes(source);

export function standingOf(check: UpdateCheck | undefined): Standing {
  if (!check) return 'unchecked';
  return check.state === 'gone' && check.movedTo ? 'moved' : check.state;
}

/** The items in groups, in the order of the keys of `tones`, and without empty groups. */
export function groupByTone<Item, Key extends string>(
  items: Item[],
  tones: Record<Key, Tone>,
  keyOf: (item: Item) => Key,
) {
  return (Object.keys(tones) as Key[])
    .map((key) => ({ key, tone: tones[key], items: items.filter((item) => keyOf(item) === key) }))
    .filter((group) => group.items.length > 0);
}
