import { text } from 'node:stream/consumers';
import { HubError, type GateResult, type RouteRef } from '@skillhub/contract';
import { fail } from './fail';
import { hubClient, type RemoteOptions } from './hub-client';

export interface GateOptions extends RemoteOptions {
  require?: string[];
  available?: string[];
  agent?: string;
  route?: string;
  json?: boolean;
}

const EXIT_CODES = { ready: 0, 'needs-route': 2, blocked: 3 };

export async function gate(stack: string, words: string[], options: GateOptions): Promise<void> {
  const result = await ask(stack, words, options).catch((error: unknown) => fail('The gate could not be run', error));
  console.log(options.json ? JSON.stringify(result, null, 2) : reportOf(result));
  process.exitCode = EXIT_CODES[result.status];
}

async function ask(stack: string, words: string[], options: GateOptions): Promise<GateResult> {
  const { require, available, agent, route } = options;
  if (!options.token)
    throw new HubError('UNAUTHENTICATED', "It needs an operator's or admin's API token.", {
      hint: 'Set SKILLHUB_TOKEN, or give --token.',
    });
  if (route !== undefined && !/^[1-9]\d*$/.test(route)) throw new Error('--route takes the number of a candidate.');
  const call = hubClient(options);
  return call('stackGate', {
    id: idOf('stack', stack, await call('stackList', {})),
    agentId: agent === undefined ? undefined : idOf('agent', agent, await call('agentList', {})),
    intent: words.join(' ') === '-' ? await text(process.stdin) : words.join(' '),
    route: route === undefined ? undefined : Number(route) - 1,
    require,
    available,
  });
}

function idOf(kind: string, typed: string, all: { id: number; name: string }[]): number {
  const fold = (name: string) => name.trim().normalize('NFC').toLowerCase();
  const [found, other] = all.filter(({ id, name }) => String(id) === typed || fold(name) === fold(typed));
  if (found && other) throw new Error(`"${typed}" is one ${kind}'s name and another's id.`);
  if (found) return found.id;
  const known = all.map(({ name }) => name).join(', ') || 'none';
  throw new HubError('NOT_FOUND', `There is no ${kind} "${typed}".`, { hint: `There are: ${known}.` });
}

function reportOf({ status, route, plan, problems, candidates }: GateResult): string {
  const neededBy = (name?: string) => (name ? ` of ${name}` : '');
  const candidate = ({ index, intent, primary }: RouteRef) => `  --route ${index + 1}  ${intent} (${primary})`;
  const lines = [
    `${status}: ${route?.intent ?? (candidates.length ? 'these routes fit alike' : 'no route fits')}`,
    ...plan.map(
      (step, at) =>
        `  ${at + 1}. ${step.name} (${step.role}${neededBy(step.neededBy)}${step.loadDirectly ? '; load it directly' : ''})`,
    ),
    ...problems.map(
      (one) => `  ${one.name}${one.neededBy ? ` (dependency${neededBy(one.neededBy)})` : ''}: ${one.reason}`,
    ),
    ...candidates.map(candidate),
  ];
  // A route's text must not steer the terminal.
  return lines.map((line) => line.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, ' ')).join('\n');
}
