import { RANK_WEIGHTS, type Adoption, type Ranking } from '@skillhub/contract';
import { listNeeds } from '../../readiness/list-needs';
import type { Setup } from '../../readiness/setup';
import type { Prospect } from './prospect';
import { missingScripts } from './scripts';

type Parts = Omit<Ranking, 'total'>;

const DAY_MS = 86_400_000;
const clamp = (score: number) => Math.round(Math.min(100, Math.max(0, score)));
/** 100 at `full`, and half of that at its square root. */
const logScale = (count: number, full: number) => (100 * Math.log1p(count)) / Math.log1p(full);

export function rank(prospect: Prospect, fit: number | null, setup: Setup, now: number): Ranking {
  const { lastActivity } = prospect.adoption;
  const parts: Parts = {
    fit,
    adoption: adoptionOf(prospect.adoption),
    safety: safetyOf(prospect),
    evidence: evidenceOf(prospect),
    ease: easeOf(prospect, setup),
    // Full within a month, and nothing after two years.
    maintenance: lastActivity ? clamp((730 - (now - Date.parse(lastActivity)) / DAY_MS) / 7) : null,
  };
  return { total: weightedMean(parts), ...parts };
}

/** An unknown part is left out, with its weight. */
export function weightedMean(parts: Parts): number {
  let [sum, weights] = [0, 0];
  for (const [part, weight] of Object.entries(RANK_WEIGHTS)) {
    const score = parts[part as keyof Parts];
    if (score !== null) [sum, weights] = [sum + weight * score, weights + weight];
  }
  return weights && Math.round((10 * sum) / weights) / 10;
}

/** The better of what this hub and the forge show. A repository's stars are shared among its skills. */
function adoptionOf({ reads, agents, stars, repositorySkills }: Adoption): number | null {
  const known = [
    ...(reads === null ? [] : [0.6 * logScale(reads, 200) + 0.4 * logScale(agents ?? 0, 5)]),
    ...(stars === null ? [] : [logScale(stars / Math.max(1, repositorySkills ?? 1), 5000)]),
  ];
  return known.length ? clamp(Math.max(...known)) : null;
}

function safetyOf({ vetting: { findings, capabilities, unscanned } }: Prospect): number {
  const serious = findings.filter(({ severity }) => severity === 'serious').length;
  return clamp(
    100 -
      40 * serious -
      Math.min(30, 10 * (findings.length - serious)) -
      (capabilities.hosts.length ? 10 : 0) -
      (capabilities.secrets.length ? 10 : 0) -
      (unscanned.some(({ reason }) => reason !== 'binary') ? 20 : 0),
  );
}

/** What its files show, and half of it the trial if one was run. */
function evidenceOf(prospect: Prospect): number {
  const { body, files, trial } = prospect;
  const hasExamples = /```|^#+ .*(?:example|示例)/im.test(body) || files.some(({ path }) => /example/i.test(path));
  const hasTests = files.some(({ path }) => /(?:^|[/._-])(?:tests?|evals?)[/._-]/i.test(path));
  const shown = 60 + 10 * Number(hasExamples) + 5 * Number(hasTests) - 15 * Math.sign(missingScripts(prospect).length);
  return trial?.result === 'fail' ? 0 : trial?.result === 'pass' ? clamp((shown + 100) / 2) : shown;
}

function easeOf({ skill, dependencies, vetting }: Prospect, setup: Setup): number {
  const unmet = listNeeds(skill, setup).filter(({ met }) => !met);
  const undeclared = vetting.capabilities.packages.length > skill.manifest.install.length;
  const cost = unmet.reduce((sum, { kind }) => sum + (kind === 'package' ? 10 : 25), 0);
  return clamp(100 - cost - 10 * dependencies.length - (undeclared ? 15 : 0));
}
