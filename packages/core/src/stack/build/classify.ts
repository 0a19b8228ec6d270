import type { Candidate, Plan, Ranking, Reason, Trial } from '@skillhub/contract';
import type { Contender } from './assess';
import type { Decided } from './choose';
import { GOOD_FIT } from './fit';
import { licenceOf } from './licence';
import { oneLine, reason } from './reason';
import { isDropped, type Match } from './search-step';
import { scriptsToTry } from './scripts';

const ROLES: Candidate['role'][] = ['required', 'helpful', 'alternative', 'not-recommended'];
const SHOWN = 5;

/** The matches of a step that are worth a person's look. */
export const shownOf = ({ matches, primary, step }: Decided): Match[] =>
  matches.filter(
    (match, at) => at < SHOWN || match === primary || [step.use, step.proposed].includes(match.contender.key),
  );

const ledBy = (steps: readonly Decided[], { key }: Contender): Decided[] =>
  steps.filter(({ primary }) => primary?.contender.key === key);

/** `members` are the stack's skills in the order of use. */
export function classify(
  plan: Plan,
  steps: readonly Decided[],
  members: readonly Contender[],
  rankOf: (contender: Contender, fit: number | null) => Ranking,
): Candidate[] {
  const shown = steps.flatMap((step) => shownOf(step).map((match) => ({ step, ...match })));
  const all = new Map([...members, ...shown.map(({ contender }) => contender)].map((each) => [each.key, each]));
  const candidates = [...all.values()].map((contender): Candidate => {
    const { key, name, place, gates, adoption, skill } = contender;
    const own = shown.filter((match) => match.contender.key === key);
    const led = ledBy(steps, contender);
    const counted = led.length ? own.filter(({ step }) => led.includes(step)) : own;
    const isMember = members.some((member) => member.key === key);
    return {
      key,
      name,
      description: oneLine(skill.manifest.description, 1024),
      place,
      ...(isMember ? asMember(contender, steps, members) : asOther(contender, plan, own)),
      steps: numbers(led),
      gates,
      trial: trialOf(contender),
      ranking: rankOf(contender, counted.length ? Math.max(...counted.map(({ fit }) => fit)) : null),
      adoption,
      licence: licenceOf(contender).name,
      fingerprint: skill.fingerprint,
      url: skill.origin.url,
      path: skill.origin.path,
      commit: skill.origin.commitHash,
    };
  });
  const tier = ({ role }: Candidate) => Math.max(1, ROLES.indexOf(role));
  return candidates.sort((a, b) => tier(a) - tier(b));
}

type Classed = Pick<Candidate, 'role' | 'reasons'>;

const numbers = (steps: readonly Decided[]) => steps.map(({ number }) => number);

function asMember(contender: Contender, all: readonly Decided[], members: readonly Contender[]): Classed {
  const led = ledBy(all, contender);
  const reasons: Reason[] = [];
  const say = (code: 'your-pick' | 'model-pick' | 'serves-several' | 'best-fit' | 'helps', steps: Decided[]) => {
    if (steps.length) reasons.push(reason(code, { steps: numbers(steps) }));
  };
  const by = (who: Decided['by']) => led.filter((step) => step.by === who);
  say('your-pick', by('person'));
  say('model-pick', by('model'));
  say(by(undefined).length > 1 ? 'serves-several' : 'best-fit', by(undefined));
  say(
    'helps',
    led.filter(({ step }) => step.helper),
  );
  for (const { name, dependencies } of members)
    if (dependencies.some(({ key }) => key === contender.key)) reasons.push(reason('needed-by', { name }));
  if (contender.place !== 'outside') reasons.push(reason(`in-${contender.place}`));
  const isRequired = all.some(({ step, primary }) => !step.helper && primary?.contender.brings.includes(contender.key));
  return { role: isRequired ? 'required' : 'helpful', reasons };
}

function asOther(contender: Contender, plan: Plan, own: { step: Decided; fit: number }[]): Classed {
  const unfit = (...reasons: Reason[]): Classed => ({ role: 'not-recommended', reasons });
  if (isDropped(plan, contender)) return unfit(reason('dropped'));
  if (contender.gates.length) return unfit(...contender.gates.map((gate) => gate.reason));
  const good = own.flatMap(({ step, fit }) => (fit >= GOOD_FIT ? step : []));
  if (good.length === 0) return unfit(reason('weak-fit', { steps: own.map(({ step }) => step.number) }));
  const reasons = good.map(({ number: steps, primary }) =>
    primary ? reason('runner-up', { steps, name: primary.contender.name }) : reason('not-needed', { steps }),
  );
  return { role: 'alternative', reasons };
}

export const canBeTried = (contender: Contender): boolean => scriptsToTry(contender).length > 0 && !isBarred(contender);

/** A trial that failed does not bar the next. */
const isBarred = ({ gates }: Contender) => gates.some((gate) => gate.reason.code !== 'trial-failed');

function trialOf(contender: Contender): Trial {
  const why = canBeTried(contender) ? 'trial-not-yet' : isBarred(contender) ? 'trial-barred' : 'trial-no-scripts';
  return contender.trial ?? { result: 'not-run', time: null, reason: reason(why), runs: [] };
}
