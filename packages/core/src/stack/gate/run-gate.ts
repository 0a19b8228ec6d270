import { HubError, type GateRequest, type GateResult, type RouteRef } from '@skillhub/contract';
import { readRequest } from '../../chat/offers/read-request';
import type { Catalogue } from '../../library/catalogue';
import { summaryOf } from '../../prompt/render-catalogue';
import type { SkillIndex } from '../../search/skill-index';
import { matchRoutes, type RouteText } from '../match/match-routes';
import { memberName, membersAt, type Stack } from '../profile/stack';
import type { Judge } from './fault-of';
import { narrowest } from './narrowest';
import { planSkills, type Wanted } from './plan-skills';

export interface GateScope extends Judge {
  index: SkillIndex;
}

type Extras = Pick<GateRequest, 'require' | 'available'>;

/** Which skills a request needs, and whether they are all there. It keeps nothing of the request. */
export async function runGate(
  stack: Stack,
  { intent, route, ...extras }: Omit<GateRequest, 'id' | 'agentId'>,
  scope: GateScope,
): Promise<GateResult> {
  if (route !== undefined && route >= stack.routes.length)
    throw new HubError('VALIDATION', 'The stack has no such route.', { hint: "Give a candidate's." });
  if (route !== undefined) return gateRoutes(stack, [route], scope, extras);
  // A long request is cut as in chat, so that both give one verdict.
  const { query } = readRequest({ role: 'user', text: intent });
  const fitting = stack.routes.length
    ? await fittingRoutes(stack, routeTexts(stack, scope.catalogue), query, scope.index)
    : [];
  return gateRoutes(stack, fitting, scope, extras);
}

/** The gate and the recall check both choose routes here. `texts` stand for the stack's routes, in their order. */
export async function fittingRoutes(
  stack: Stack,
  texts: readonly RouteText[],
  request: string,
  index: SkillIndex,
): Promise<number[]> {
  return narrowest(stack, await matchRoutes(texts, request, index));
}

/** The verdict for a request that fits these routes. An extra skill is needed on any route, so it can block without one. */
export function gateRoutes(stack: Stack, fitting: readonly number[], judge: Judge, extras: Extras = {}): GateResult {
  const refs = fitting.flatMap((index) => routeRef(stack, index, judge.catalogue) ?? []);
  const route = refs.length === 1 ? refs[0] : undefined;
  const { primary, supporting = [] } = stack.routes[route?.index ?? -1] ?? {};
  const wanted = [
    ...membersAt(stack, [primary ?? -1]).map((member): Wanted => [member, 'primary']),
    ...membersAt(stack, supporting).map((member): Wanted => [member, 'supporting']),
    ...(extras.require ?? []).map((name): Wanted => [name.trim(), 'extra']),
  ];
  const { plan, problems } = planSkills(wanted, judge, extras.available);
  const status = problems.length ? 'blocked' : route ? 'ready' : 'needs-route';
  return {
    status,
    plan: status === 'ready' ? plan : [],
    problems,
    route: route ?? null,
    candidates: route ? [] : refs,
  };
}

/** Every skill that the stack could need, and what would block. */
export function planWhole({ members }: Stack, judge: Judge) {
  const wanted = members.map((member): Wanted => [member, 'extra']);
  return planSkills(wanted, judge);
}

/** A primary in the trash still lends its description, so that its requests are blocked and not sent elsewhere. */
export const routeTexts = (stack: Stack, catalogue: Catalogue): RouteText[] =>
  stack.routes.map(({ intent, examples, primary, supporting }) => {
    const skill = catalogue.byId.get(stack.members[primary]?.skillId ?? -1);
    const helpers = membersAt(stack, supporting).map((member) => memberName(member, catalogue));
    const description = [skill ? summaryOf(skill) : '', ...helpers].join('\n');
    return { intent, examples, description, primary: skill };
  });

function routeRef({ routes, members }: Stack, index: number, catalogue: Catalogue): RouteRef | undefined {
  const route = routes[index];
  const primary = members[route?.primary ?? -1];
  return route && primary && { index, intent: route.intent, primary: memberName(primary, catalogue) };
}
