import { HubError, TOOLS, type ToolName } from '@skillhub/contract';
import type { Prompt } from '../../prompt/build-skill-context';
import type { ModelRequest, SentMessage } from '../model';
import { MAX_REPLY_TOKENS } from '../reply-tokens';
import { ContextOverflow } from './context-overflow';
import { estimateTokens, tokensOf } from './estimate-tokens';
import { fitHistory, type FittedHistory } from './fit-history';

/** What is known of a model's context. */
export interface ContextSize {
  /** What an admin set, or Infinity. */
  set: number;
  /** What refusals have taught, or Infinity. */
  learned(): number;
  /** `stated` is the provider's own figure; `working` is the size at which this conversation got an answer. */
  learn(sizes: { stated?: number; working: number }): void;
}

export type Fitted = FittedHistory & Pick<ModelRequest, 'replyTokens'>;

interface Material {
  prompt: Prompt;
  tools: ToolName[];
  history: SentMessage[];
}

/** After a refusal that gives no size, or one that our estimate had kept to. */
const SHRINK = 0.75;
const MAX_TRIES = 10;
/** Our estimate runs high. A provider that is known to refuse may judge a near miss for itself. */
const LEEWAY = [1, 1.15, 1.3, 1.5];

/** Asks with as much of the history as fits. While the provider finds that too long before it has spoken, asks again with less. */
export async function askWithinContext<Reply>(
  material: Material,
  size: ContextSize,
  ask: (fitted: Fitted) => Promise<Reply>,
  hasSpoken: () => boolean,
): Promise<Reply> {
  let [tokens, ceiling] = [size.learned(), size.set];
  let stated: number | undefined;
  let refusal: ContextOverflow | undefined;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    let fitted: Fitted | undefined;
    for (const leeway of LEEWAY) fitted ??= fit(material, Math.min(tokens * leeway, ceiling));
    if (!fitted) break;
    try {
      const reply = await ask(fitted);
      // Only now, or one message that can never fit would shrink the context for those after it.
      if (refusal) size.learn({ stated, working: Math.min(tokens, ceiling) });
      return reply;
    } catch (error) {
      if (!(error instanceof ContextOverflow) || hasSpoken()) throw error;
      refusal = error;
      stated = error.limit ?? stated;
      const sent = fixedTokens(material) + tokensOf(fitted.messages);
      tokens = stated && stated < tokens ? stated : Math.floor(Math.min(sent, tokens) * SHRINK);
      ceiling = Math.min(ceiling, sent - 1);
    }
  }
  throw tooSmall(material, stated ?? Math.min(size.set, size.learned()), refusal);
}

function fit(material: Material, tokens: number): Fitted | undefined {
  const { history, prompt } = material;
  if (tokens === Infinity) return fitHistory(history, tokens);
  const free = tokens - fixedTokens(material);
  const inPrompt = new Set(prompt.injected.loaded.map(({ id }) => id));
  const usual = Math.min(MAX_REPLY_TOKENS, Math.floor(tokens / 5));
  // A short answer is better than none.
  for (const replyTokens of [usual, Math.ceil(usual / 4)]) {
    const fitted = fitHistory(history, free - replyTokens, inPrompt);
    if (fitted) return { ...fitted, replyTokens };
  }
  return undefined;
}

const fixedTokens = ({ prompt, tools }: Material) =>
  estimateTokens(prompt.systemPrompt + tools.map((name) => JSON.stringify(TOOLS[name])).join(''));

function tooSmall(material: Material, tokens: number, refusal: ContextOverflow | undefined): HubError {
  const newest = material.history.findLast((message) => message.role === 'user');
  const [fixed, own] = [fixedTokens(material), tokensOf(newest ? [{ ...newest, skill: undefined }] : [])];
  const injected = estimateTokens(material.prompt.injected.text);
  const sentences = [
    `The model's context${tokens === Infinity ? '' : ` of ${tokens} tokens`} is too small, even without earlier messages.`,
    `The agent's prompt, catalogue and tools take about ${fixed} tokens${injected ? ` (${injected} for injected and always-loaded skills)` : ''}, and the message about ${own}.`,
    ...(refusal ? [refusal.message] : []),
  ];
  const lighten =
    injected > fixed / 2
      ? "always load fewer skills, lower the agent's injection budget"
      : "lower the agent's catalogue budget";
  return new HubError('CONTEXT_TOO_SMALL', sentences.join(' '), {
    hint:
      own > fixed
        ? 'Send a shorter message, or attach the text as a file.'
        : `An admin can ${lighten}, or choose a model with a larger context.`,
  });
}
