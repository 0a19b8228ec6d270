import { shorten } from '../../prompt/render-catalogue';
import type { Entry } from '../entry';

/** The texts that stand for a skill's meaning. */
export function passagesOf({ name, summary }: Entry, body: string): string[] {
  return [shorten(`${name}: ${summary}`, 1000), shorten(`${name}: ${body}`, 1000)];
}
