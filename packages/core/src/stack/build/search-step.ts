import { NO_SKILL, type Plan, type PlanStep } from '@skillhub/contract';
import { TimeSlicer } from '../../time-slicer';
import { assess, type Contender } from './assess';
import { fitter, GOOD_FIT, SOME_FIT } from './fit';
import type { Shelves } from './prospect';
import { coveredWithoutSkill, wordingsOf } from './read-step';

export interface Match {
  contender: Contender;
  fit: number;
}

/** For a direct wording, and for each other. */
const [HITS, MORE_HITS] = [25, 8];
/** Of each place. */
const KEPT = 8;

export const isDropped = ({ dropped = [] }: Plan, { brings }: Contender): boolean =>
  brings.some((key) => dropped.includes(key));

/** It may be chosen without asking anyone. */
export const isClear = (plan: Plan, contender: Contender): boolean =>
  contender.gates.length === 0 && !isDropped(plan, contender);

/** Best first. A later place is searched only if the earlier ones have nothing that does the step. What was picked is always there. */
export async function searchStep(step: PlanStep, plan: Plan, shelves: Shelves): Promise<Match[]> {
  const fit = fitter(step, plan);
  const wordings = wordingsOf(step);
  const matches = new Map<string, Match>();
  const slicer = new TimeSlicer();

  /** Takes standings and gives fits, by key. */
  async function fitsOf(standings: ReadonlyMap<string, number>): Promise<Map<string, number>> {
    const keys = [...standings.keys()];
    const near = await Promise.all(wordings.filter(isDirect).map(({ text }) => shelves.closeness(text, keys)));
    const fits = new Map<string, number>();
    for (const [key, standing] of standings) {
      if (slicer.due) await slicer.pause();
      const prospect = await shelves.load(key);
      const known = near.flatMap((each) => each.get(key) ?? []);
      if (prospect)
        fits.set(key, fit(prospect, { standing, closeness: known.length ? Math.max(...known) : undefined }));
    }
    return fits;
  }
  async function add(key: string, fit: number): Promise<boolean> {
    const contender = await assess(key, shelves);
    if (contender) matches.set(key, { contender, fit });
    return !!contender && isClear(plan, contender);
  }

  for (const place of coveredWithoutSkill(step) ? [] : shelves.places) {
    const standings = new Map<string, number>();
    for (const wording of wordings) {
      const hits = await shelves.search(place, wording.text, isDirect(wording) ? HITS : MORE_HITS);
      for (const { key, score } of hits) {
        const standing = isDirect(wording) ? score / (hits[0]?.score ?? score) : 0;
        if (!matches.has(key)) standings.set(key, Math.max(standing, standings.get(key) ?? 0));
      }
    }
    const fits = [...(await fitsOf(standings))].filter(([, each]) => each >= SOME_FIT).sort((a, b) => b[1] - a[1]);
    let clear = 0;
    for (const [key, each] of fits) if ((await add(key, each)) && ++clear === KEPT) break;
    if ([...matches.values()].some((match) => match.fit >= GOOD_FIT && isClear(plan, match.contender))) break;
  }
  const picked = [step.use, step.proposed].flatMap((key) => (key && key !== NO_SKILL && !matches.has(key) ? key : []));
  for (const [key, each] of await fitsOf(new Map(picked.map((key) => [key, 0])))) await add(key, each);
  return [...matches.values()].sort((a, b) => b.fit - a.fit);
}

/** It says what is to be done. The others say only to what end, or by what means. */
const isDirect = ({ way }: { way: string }) => way === 'need' || way === 'operation';
