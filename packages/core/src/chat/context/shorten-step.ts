import { mapArguments } from '../map-arguments';
import type { SentMessage } from '../model';
import { tokensOf } from './estimate-tokens';

/** A person's message, or a reply with the results of its calls. It is sent or left out as one. */
export type Step = readonly SentMessage[];

const LEFT_OUT = '[This output is left out for space.]';
const SKILL_LEFT_OUT = '[This text of a skill is left out here for space.]';
const ASK_AGAIN = ' Ask for less at a time to see them.';
const READ_ON = ' Read them with read_skill and an offset.';
/** Of an old step, this much of each text is worth keeping. */
const GIST_CHARS = 300;

export function toSteps(messages: readonly SentMessage[]): Step[] {
  const steps: SentMessage[][] = [];
  for (const message of messages)
    if (message.role === 'tool') steps.at(-1)?.push(message);
    else steps.push([message]);
  return steps;
}

/** What was said and done, without the bulk. Skills' instructions are restored elsewhere. */
export const gistOf = (step: Step): Step =>
  step.map((message) => {
    if (message.role === 'user') return { ...message, skill: undefined };
    if (message.role === 'assistant') return withShortArguments(message, GIST_CHARS);
    if (message.skills.length) return { ...message, text: SKILL_LEFT_OUT };
    return message.text.length > GIST_CHARS ? { ...message, text: LEFT_OUT } : message;
  });

/** As much of the step as fits, with the middle of its longest texts cut. A person's own words are never cut. */
export function clipToFit(step: Step, tokens: number): Step | undefined {
  if (tokensOf(step) <= tokens) return step;
  let best: Step | undefined;
  // Text has fewer than 16 characters to a token.
  for (let [least, most] = [GIST_CHARS, Math.max(GIST_CHARS, tokens * 16)]; least <= most;) {
    const chars = best ? Math.ceil((least + most) / 2) : least;
    const clipped = step.map((message) => clipMessage(message, chars));
    if (tokensOf(clipped) <= tokens) [best, least] = [clipped, Math.ceil(chars * 1.02)];
    else most = chars - 1;
  }
  return best;
}

function clipMessage(message: SentMessage, chars: number): SentMessage {
  if (message.role === 'assistant') return withShortArguments(message, chars);
  if (message.role === 'tool')
    return { ...message, text: clip(message.text, chars, message.name === 'read_skill' ? READ_ON : ASK_AGAIN) };
  const { skill } = message;
  return { ...message, skill: skill && { ...skill, text: clip(skill.text, chars, READ_ON) } };
}

function withShortArguments(message: Extract<SentMessage, { role: 'assistant' }>, chars: number): SentMessage {
  return { ...message, toolCalls: mapArguments(message.toolCalls, (text) => clip(text, chars)) };
}

/** The end stays too, since that is where an error, an exit code or the next offset is. */
function clip(text: string, chars: number, advice = ''): string {
  if (text.length <= chars) return text;
  const head = text.slice(0, Math.floor(chars * 0.75)).replace(/[\uD800-\uDBFF]$/, '');
  const tail = text.slice(-Math.floor(chars * 0.25)).replace(/^[\uDC00-\uDFFF]/, '');
  const cut = text.length - head.length - tail.length;
  const clipped = `${head}\n[After character ${head.length}, ${cut} are left out for space.${advice}]\n${tail}`;
  return clipped.length < text.length ? clipped : text;
}
