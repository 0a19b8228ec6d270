import { HubError, type ChatMessage, type FileChanges, type MessageOf } from '@skillhub/contract';
import { buildSkillContext } from '../prompt/build-skill-context';
import { invokedSkills } from '../tools/place-of';
import { runTool, type ToolResult } from '../tools/run-tool';
import { refusalIn, type ToolScope } from '../tools/tool-scope';
import { askWithinContext, type ContextSize, type Fitted } from './context/ask-within-context';
import { historyForModel } from './history-for-model';
import { askModel, type ModelEndpoint } from './model';
import { stopFor } from './routing/gate-request';
import { stopText } from './routing/stop-text';

export interface Turn {
  endpoint: ModelEndpoint;
  contextSize: ContextSize;
  /** The conversation so far. `record` adds to it. */
  messages: readonly ChatMessage[];
  /** Asked before every request and every tool call, so that a change takes hold within a turn. */
  scope(): ToolScope;
  record(message: ChatMessage): Promise<void>;
  /** Runs a tool that can write, and adds what became of the workspace. */
  watchFiles(work: () => Promise<ToolResult>): Promise<ToolResult & { files?: FileChanges }>;
  onText(delta: string): void;
  signal: AbortSignal;
}

const MAX_STEPS = 25;
const WRITERS = ['bash', 'write_file'];

/** The agent loop: ask the model, run its tools, and repeat until it answers or is stopped. Gives its last words. */
export async function runTurn(turn: Turn): Promise<string> {
  for (let step = 0; step < MAX_STEPS; step++) {
    const reply = (await gateReply(turn)) ?? (await nextReply(turn));
    if (reply.toolCalls.length === 0) return reply.text;
    for (const { id, name, args } of reply.toolCalls) {
      if (turn.signal.aborted) break;
      const run = () => runTool(name, args, turn.scope());
      const result = await (WRITERS.includes(name) ? turn.watchFiles(run) : run());
      await turn.record({ role: 'tool', callId: id, name, ...result });
    }
  }
  throw new HubError('STEP_LIMIT', `The agent used tools ${MAX_STEPS} times in a row without answering.`, {
    hint: 'Tell it to go on, or ask for less at once.',
  });
}

/** Where the gate stops the turn, the server answers, and the model is not asked. */
async function gateReply(turn: Turn): Promise<MessageOf<'assistant'> | undefined> {
  const gate = stopFor(turn.messages, turn.scope());
  if (!gate) return undefined;
  const reply: MessageOf<'assistant'> = { role: 'assistant', text: stopText(gate, turn.messages), toolCalls: [], gate };
  await turn.record(reply);
  return reply;
}

/** Records whatever the model said, even if it was stopped or failed halfway. */
async function nextReply(turn: Turn): Promise<MessageOf<'assistant'>> {
  const scope = turn.scope();
  const context = buildSkillContext(scope.agent, scope.catalogue);
  const prompt = await context.prompt(scope.store);
  const history = historyForModel(turn.messages, (id) => {
    const skill = scope.catalogue.byId.get(id);
    return skill !== undefined && !refusalIn(scope, skill);
  });

  const reply: MessageOf<'assistant'> = { role: 'assistant', text: '', toolCalls: [] };
  const onText = (delta: string) => {
    reply.text += delta;
    turn.onText(delta);
  };
  // A skill that only a person can start may be the agent's only one.
  const tools = [...new Set([...(invokedSkills(scope).length ? (['read_skill'] as const) : []), ...context.tools])];
  const ask = ({ trimmed, ...fitted }: Fitted) => {
    reply.trimmed = trimmed || undefined;
    const { systemPrompt } = prompt;
    return askModel(turn.endpoint, { ...fitted, systemPrompt, tools, cache: true, signal: turn.signal, onText });
  };
  try {
    const hasSpoken = () => reply.text !== '';
    Object.assign(reply, await askWithinContext({ prompt, tools, history }, turn.contextSize, ask, hasSpoken));
  } catch (error) {
    if (!turn.signal.aborted) {
      if (reply.text) await turn.record(reply);
      throw error;
    }
    reply.cut = 'stopped';
  }
  await turn.record(reply);
  return reply;
}
