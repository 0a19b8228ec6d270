import type { PromptPart } from '@skillhub/contract';
import type { Reader } from '../tools/instructions-of';
import { block } from './blocks';
import { renderInjected, type Injected } from './render-injected';

export interface Prompt {
  systemPrompt: string;
  injected: Injected;
  /** Where each part came from, for people. */
  parts(): PromptPart[];
}

const BASE_PROMPT = 'You are a helpful assistant. Reply in the language that the user writes in.';

/** What every prompt has before its catalogue. */
export const BASE_CHARS = `${BASE_PROMPT}\n\n`.length;

/** Our own text, the agent's, what is injected, and the catalogue. */
export async function writePrompt(reader: Reader, catalogueText: string): Promise<Prompt> {
  const { agent } = reader;
  const injected = await renderInjected(reader);
  const typed = agent.systemPrompt.trim();
  const own = typed && agent.app !== null ? block('Business_Context', [typed]) : typed;
  const systemPrompt = [BASE_PROMPT, own, injected.text, catalogueText].filter(Boolean).join('\n\n');

  function parts(): PromptPart[] {
    let cursor = 0;
    const place = (text: string) => {
      const start = systemPrompt.indexOf(text, cursor);
      cursor = start + text.length;
      return { start, chars: text.length };
    };
    const whole = (kind: PromptPart['kind'], text: string): PromptPart[] => (text ? [{ kind, ...place(text) }] : []);
    return [
      ...whole('base', BASE_PROMPT),
      ...whole('agent', own),
      ...injected.parts.flatMap((part): PromptPart[] => {
        if (typeof part === 'string') return whole('notice', part);
        const { skill, path, via, neededBy, text, fits } = part;
        const where = fits && text ? place(text) : { start: null, chars: text?.length ?? null };
        return [
          { kind: path ? 'file' : 'instructions', skill: skill.name, path, via, neededBy: neededBy?.name, ...where },
        ];
      }),
      ...whole('catalogue', catalogueText),
    ];
  }
  return { systemPrompt, injected, parts };
}
