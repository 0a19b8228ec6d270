import type { SkillMeta, SkillSource, SkillState, SkillType } from '@skillhub/contract';
import { sourceName, stateName, typeName } from '../library/messages';
import { t } from './messages';

export interface Facet {
  /** Its query parameter, and the key of its label. */
  name: 'type' | 'source' | 'state' | 'status';
  valueOf: (skill: SkillMeta) => string;
  options: () => { value: string; label: string }[];
}

function facet<Value extends string>(
  name: Facet['name'],
  values: Value[],
  valueOf: (skill: SkillMeta) => Value,
  labelOf: (value: Value) => string,
): Facet {
  return { name, valueOf, options: () => values.map((value) => ({ value, label: labelOf(value) })) };
}

export const FACETS = [
  facet<SkillType>('type', ['llm', 'compute', 'multimodal'], (skill) => skill.skillType, typeName),
  facet<SkillSource>(
    'source',
    ['github', 'git', 'well-known', 'local', 'authored', 'upload'],
    (skill) => skill.source,
    sourceName,
  ),
  facet<SkillState>('state', ['ready', 'needs-setup', 'held', 'invalid'], (skill) => skill.state, stateName),
  facet<'on' | 'off'>('status', ['on', 'off'], (skill) => (skill.status ? 'on' : 'off'), t),
];
