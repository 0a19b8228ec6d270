import type { TimeSlicer } from '../../time-slicer';
import { wordsOf } from '../words/terms';
import type { WantedIn } from './place-words';

/** Up to 600 characters, ending at a line, else at a space or a full stop, else anywhere. */
const PASSAGE = /[^]{1,600}$|[^]{200,599}\n|[^]{200,599}[\s。]|[^]{1,600}/gu;

/** The first passage that answers the most of `missing`. A long text is read in slices, and no further than need be. */
export async function bestPassage(text: string, missing: ReadonlySet<string>, wantedIn: WantedIn, slicer: TimeSlicer) {
  let best = { passage: '', count: 0 };
  for (const [passage] of text.matchAll(PASSAGE)) {
    const answered = new Set<string>();
    for (const word of wordsOf(passage))
      for (const [, { answers }] of wantedIn(word)) if (missing.has(answers)) answered.add(answers);
    if (answered.size > best.count) best = { passage, count: answered.size };
    if (best.count === missing.size) break;
    if (slicer.due) await slicer.pause();
  }
  return best;
}
