import type { SentMessage } from '../model';
import { tokensOf } from './estimate-tokens';
import { filesIn, recap, skillsIn, type Budgets } from './recap';
import { clipToFit, gistOf, toSteps, type Step } from './shorten-step';

/** Shares of the room. */
const STRIDE = 1 / 3;
const FULL: Shares = { skills: 0.4, latestSkill: 0.6, files: 0.2, gists: 0.15 };
const SKILLS_ONLY: Shares = { ...FULL, gists: 0 };
const BARE: Shares = { skills: 0, latestSkill: 0, files: 0, gists: 0 };

type Shares = Budgets & { gists: number };

/**
 * The history within `room` tokens: the same array if it fits, and nothing if the least of it does not.
 *
 * Steps before a cut are old, and are summed up; the rest are sent whole. The cut lies at a whole number of strides from the
 * conversation's start, so it stays put while the conversation grows, and no state is needed to find it again.
 */
export function trimHistory(
  history: SentMessage[],
  room: number,
  inPrompt: ReadonlySet<number> = new Set(),
): SentMessage[] | undefined {
  let rest = tokensOf(history);
  if (rest <= room) return history;
  if (room <= 0) return undefined;
  const steps = toSteps(history);
  const last = steps.length - 1;
  const total = rest;
  const strides = (tokens: number) => Math.floor(tokens / (room * STRIDE));

  function assemble(cut: number, recent: readonly Step[], shares: Shares): SentMessage[] {
    const old = steps.slice(0, cut);
    const kept = keptOf(old, recent, room * shares.gists);
    const present = new Set([...inPrompt, ...skillsIn(recent).map(({ id }) => id)]);
    const skills = skillsIn(old).filter(({ id }) => !present.has(id));
    const files = filesIn(old.filter((_, index) => !kept.has(index)));
    const note = recap(skills, files, {
      skills: room * shares.skills,
      latestSkill: room * shares.latestSkill,
      files: room * shares.files,
    });
    const messages = [...kept.values(), ...recent].flat();
    return cut === 0 ? messages : openWith(note, messages);
  }

  for (const [index, step] of steps.slice(0, last).entries()) {
    const before = total - rest;
    rest -= tokensOf(step);
    if (rest > room || (strides(total - rest) === strides(before) && index + 1 < last)) continue;
    const messages = assemble(index + 1, steps.slice(index + 1), FULL);
    if (tokensOf(messages) <= room) return messages;
  }

  // The last step is large in itself. It yields to the skills in use, as long as a useful part of it is left.
  const final = steps[last] ?? [];
  for (const shares of [SKILLS_ONLY, BARE]) {
    const left = room - tokensOf(assemble(last, [final], shares)) + tokensOf(final);
    const clipped = clipToFit(final, left);
    if (clipped && (clipped === final || shares === BARE || left >= room / 5)) return assemble(last, [clipped], shares);
  }
  return undefined;
}

/** By position: the gists of the latest old steps that fit in `tokens`, and the newest user message if that is old. */
function keptOf(old: readonly Step[], recent: readonly Step[], tokens: number): Map<number, Step> {
  const isUser = ([first]: Step) => first?.role === 'user';
  const pinned = recent.some(isUser) ? -1 : old.findLastIndex(isUser);
  const kept: [number, Step][] = [];
  for (let index = old.length - 1; index >= 0; index--) {
    if (tokens < 0 && index !== pinned) continue;
    const gist = gistOf(old[index] ?? []);
    tokens -= tokensOf(gist);
    if (tokens >= 0 || index === pinned) kept.push([index, gist]);
  }
  return new Map(kept.reverse());
}

/** Some chat templates insist that the user speaks first, and never twice in a row. */
function openWith(note: string, [first, ...others]: SentMessage[]): SentMessage[] {
  if (first?.role === 'user') return [{ ...first, text: `${note}\n\n${first.text}` }, ...others];
  return [{ role: 'user', text: note }, ...(first ? [first] : []), ...others];
}
