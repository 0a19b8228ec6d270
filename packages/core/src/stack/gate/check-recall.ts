import type { RecallCheck, RecallTrial } from '@skillhub/contract';
import { wholeName, wordsOf } from '../../search/words/terms';
import { TimeSlicer } from '../../time-slicer';
import type { RouteText } from '../match/match-routes';
import { memberName, membersAt, type Stack } from '../profile/stack';
import { fittingRoutes, gateRoutes, routeTexts, type GateScope } from './run-gate';

/** So many of a route's examples are tried. */
const PARAPHRASES = 3;
/** No skill can hold it, since a name may not start with a slash. */
const UNAVAILABLE = '/unavailable-dependency';

/** Tries each route with three kinds of wording, and one with a skill that is not there. Gives nothing once `isStale`. */
export async function checkRecall(
  stack: Stack,
  scope: GateScope,
  isStale = () => false,
): Promise<RecallCheck | undefined> {
  const texts = routeTexts(stack, scope.catalogue);
  const trials: RecallTrial[] = [];
  const slicer = new TimeSlicer();
  for (const route of texts.keys())
    for (const { against = texts, cause, ...trial } of wordingsOf(stack, route, texts, scope)) {
      if (slicer.due) await slicer.pause();
      if (isStale()) return undefined;
      const verdict = cause
        ? { outcome: 'not-run' as const, cause, subjects: [] }
        : verdictOn(stack, route, await fittingRoutes(stack, against, trial.wording, scope.index), scope);
      trials.push({ ...trial, route, ...verdict });
    }
  return tally(trials, texts.length ? negativeTest(stack, scope) : 'not-run');
}

type Wording = Pick<RecallTrial, 'kind' | 'wording' | 'cause'> & { against?: RouteText[] };

/** A paraphrase is an example, tried against the routes without it: no wording may pass by being looked up. */
function wordingsOf(stack: Stack, route: number, texts: RouteText[], { catalogue }: GateScope): Wording[] {
  const text = texts[route];
  if (!text) return [];
  const { intent, examples } = text;
  const isSame = (a: string, b: string) => wholeName(wordsOf(a)) === wholeName(wordsOf(b));
  const paraphrases = examples
    .filter((example) => !isSame(example, intent))
    .slice(0, PARAPHRASES)
    .map((wording): Wording => {
      const others = examples.filter((example) => !isSame(example, wording));
      return { kind: 'paraphrase', wording, against: texts.with(route, { ...text, examples: others }) };
    });
  const { primary, supporting = [] } = stack.routes[route] ?? {};
  const helper = membersAt(stack, supporting).find((member) => member !== stack.members[primary ?? -1]);
  return [
    { kind: 'direct', wording: intent },
    ...(paraphrases.length ? paraphrases : [{ kind: 'paraphrase', wording: '', cause: 'no-example' } as const]),
    helper
      ? { kind: 'helper', wording: `${intent}, with ${memberName(helper, catalogue).replace(/[-_]+/g, ' ')}` }
      : { kind: 'helper', wording: '', cause: 'no-helper' },
  ];
}

function verdictOn(
  stack: Stack,
  route: number,
  fitting: number[],
  scope: GateScope,
): Pick<RecallTrial, 'outcome' | 'cause' | 'subjects'> {
  const intents = fitting.flatMap((at) => stack.routes[at]?.intent ?? []);
  if (fitting.length === 0) return { outcome: 'failed', cause: 'no-route', subjects: [] };
  if (fitting.length > 1) return { outcome: 'failed', cause: 'several-routes', subjects: intents };
  if (fitting[0] !== route) return { outcome: 'failed', cause: 'other-route', subjects: intents };
  const { status, plan, problems } = gateRoutes(stack, fitting, scope);
  if (status === 'ready') return { outcome: 'passed', subjects: plan.map(({ name }) => name) };
  return { outcome: 'failed', cause: 'blocked', subjects: problems.map(({ name }) => name) };
}

function negativeTest(stack: Stack, scope: GateScope): RecallCheck['negative'] {
  const { status, plan, problems } = gateRoutes(stack, [0], scope, { require: [UNAVAILABLE] });
  const isStopped = status === 'blocked' && plan.length === 0 && problems.some(({ name }) => name === UNAVAILABLE);
  return isStopped ? 'passed' : 'failed';
}

function tally(trials: RecallTrial[], negative: RecallCheck['negative']): RecallCheck {
  const tried = trials.filter(({ outcome }) => outcome !== 'not-run').length;
  const reached = trials.filter(({ outcome }) => outcome === 'passed').length;
  const counts = { reached, tried, trials, negative, checkedAt: new Date().toISOString() };
  if (tried === 0) return { outcome: 'not-run', summary: 'Not run: the stack has no routes', ...counts };
  const summary = [
    `${reached} of ${tried} ${tried === 1 ? 'wording' : 'wordings'} reached the right skills`,
    `the missing dependency was ${negative === 'passed' ? 'blocked' : 'not blocked'}`,
    ...(tried < trials.length ? [`${trials.length - tried} not run`] : []),
  ].join('; ');
  return { outcome: reached === tried && negative === 'passed' ? 'passed' : 'failed', summary, ...counts };
}
