import { TimeSlicer } from '../../time-slicer';
import { Nearest, type Neighbour } from './nearest';
import type { Weighed } from './weigh-descriptions';

/**
 * Each of `places` follows the most alike leader so far, or leads. So copies are not compared with each other, and no chain of
 * likenesses joins unlike things. Gives each leader's followers.
 */
export async function groupAlike(vectors: readonly Weighed[], places: readonly number[]) {
  const slicer = new TimeSlicer();
  const [leaders, followers] = [new Nearest(vectors), new Nearest(vectors)];
  const led = new Map<number, Neighbour[]>();
  for (const at of places) {
    if (slicer.due) await slicer.pause();
    const leader = leaders.rivalOf(at);
    (leader ? followers : leaders).add(at);
    if (leader) led.get(leader.at)?.push({ at, likeness: leader.likeness });
    else led.set(at, []);
  }
  // A leader that nobody follows may still be like a follower, who is then in two groups.
  for (const [at, others] of led) {
    if (slicer.due) await slicer.pause();
    const follower = others.length === 0 && followers.rivalOf(at);
    if (follower) others.push(follower);
  }
  return led;
}
