import type { ChatMessage, GateResult, MessageOf, RouteRef } from '@skillhub/contract';
import type { Judge } from '../../stack/gate/fault-of';
import { readChoice } from '../../stack/gate/read-choice';
import { gateRoutes, runGate } from '../../stack/gate/run-gate';
import type { Stack } from '../../stack/profile/stack';
import type { Searcher } from '../../tools/search-skills';
import { readRequest } from '../offers/read-request';

const lastGate = (messages: readonly ChatMessage[]) => messages.findLast((message) => message.role === 'user')?.gate;

/** The gate's verdict on a message. Nothing without a stack, after `/name`, or if no route fits. */
export async function gateRequest(
  message: MessageOf<'user'>,
  earlier: readonly ChatMessage[],
  scope: Searcher,
): Promise<GateResult | undefined> {
  const { stack } = scope.agent;
  if (!stack || message.skill) return undefined;
  const { query, kind } = readRequest(message);
  const { route, candidates = [] } = lastGate(earlier) ?? {};
  const choice = candidates.length
    ? readChoice(
        query,
        candidates,
        stack.routes.map(({ intent }) => intent),
      )
    : undefined;
  if (choice === 'neither') return undefined;

  const going = kind === 'follow-up' ? (route ? [route] : candidates) : [];
  const known = placesOf(choice ? [choice] : going, stack);
  if (known.length) return gateRoutes(stack, known, scope);
  const result = await runGate(stack, { intent: query }, scope);
  return result.route || result.candidates.length ? result : undefined;
}

/** Why the model may not be asked now. A plan that was ready is judged again, since a skill can go within a turn. */
export function stopFor(messages: readonly ChatMessage[], judge: Judge): GateResult | undefined {
  const [gate, stack] = [lastGate(messages), judge.agent?.stack];
  if (gate?.status !== 'ready') return gate;
  const now = stack && gate.route ? gateRoutes(stack, placesOf([gate.route], stack), judge) : undefined;
  return now?.status === 'blocked' ? now : undefined;
}

/** Where the routes are now, since the stack may have been edited. */
const placesOf = (refs: readonly RouteRef[], { routes }: Stack): number[] =>
  refs
    .map(({ index, intent }) =>
      routes[index]?.intent === intent ? index : routes.findIndex((route) => route.intent === intent),
    )
    .filter((place) => place >= 0);
