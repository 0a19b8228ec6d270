import { LLMock, type ChatCompletionRequest } from '@copilotkit/aimock';

/** A request as the model got it. Both wire formats arrive in OpenAI's shape. */
export interface ModelCall {
  system: string;
  tools: string[];
  messages: { role: string; text: string }[];
  last: { role: string; text: string };
}

type ModelAnswer = { text: string } | { tool: string; args: unknown } | { status: number; error: string };
export type ModelScript = (call: ModelCall) => ModelAnswer;

/** Reads the skill named after "use " in the user's message, and then repeats what the tool gave. */
const readsSkill: ModelScript = ({ last }) => {
  if (last.role === 'tool') return { text: `The skill says: ${last.text}` };
  const name = /\buse (\S+)/i.exec(last.text)?.[1];
  return name ? { tool: 'read_skill', args: { name } } : { text: `You said: ${last.text}` };
};

/** A scripted model on loopback that speaks OpenAI's and Anthropic's protocols. */
export class ModelServer {
  script = readsSkill;
  readonly calls: ModelCall[] = [];
  /** Ends in `/v1`. */
  url = '';
  private readonly mock = new LLMock({ port: 0, host: '127.0.0.1', chunkSize: 16 });

  /** A message that holds the word "slowly" is answered slowly enough to be stopped. */
  static async start(): Promise<ModelServer> {
    const server = new ModelServer();
    const answer = (request: ChatCompletionRequest) => server.answer(request);
    server.mock.on({ userMessage: 'slowly' }, answer, { latency: 100 }).on({ predicate: () => true }, answer);
    server.url = `${await server.mock.start()}/v1`;
    return server;
  }

  reset(): void {
    this.script = readsSkill;
    this.calls.length = 0;
  }

  stop(): Promise<void> {
    return this.mock.stop();
  }

  private answer(request: ChatCompletionRequest) {
    const all = request.messages.map(({ role, content }) => ({
      role,
      text: Array.isArray(content) ? content.map((part) => part.text).join('') : (content ?? ''),
    }));
    const call: ModelCall = {
      system: all.find(({ role }) => role === 'system')?.text ?? '',
      tools: request.tools?.map((tool) => tool.function.name) ?? [],
      messages: all.filter(({ role }) => role !== 'system'),
      last: all.at(-1) ?? { role: '', text: '' },
    };
    this.calls.push(call);
    const answer = this.script(call);
    if ('text' in answer) return { content: answer.text };
    if ('tool' in answer) return { toolCalls: [{ name: answer.tool, arguments: JSON.stringify(answer.args) }] };
    return { error: { message: answer.error, type: 'api_error' }, status: answer.status };
  }
}
