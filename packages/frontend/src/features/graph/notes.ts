import { someOf } from '../library/someOf';
import { namesOf, type Vertex } from './linkGraph';
import { t } from './messages';

/** A line that names some skills, or no line if there are none. */
export const noteOn = (key: 'needsNames' | 'neededByNames' | 'through' | 'alsoInCycle', vertices: Vertex[]) =>
  vertices.length > 0 ? [t(key, { names: someOf(namesOf(vertices)) })] : [];
