import type { MatrixAgent, MatrixCell } from '@skillhub/contract';
import { reachOf } from '../access/reach-of';
import { renderInjected } from '../prompt/render-injected';
import type { Reader } from '../tools/instructions-of';

export type Effect = Omit<MatrixCell, 'ticked'>;

export interface Column {
  totals: Pick<MatrixAgent, 'chars' | 'budget' | 'leftOut' | 'problems'>;
  /** By skill name. */
  effects: Map<string, Effect>;
}

/** What became of each skill on its way into one agent's prompt. */
export async function readColumn(reader: Reader): Promise<Column> {
  const { agent, catalogue } = reader;
  const { injected, pinned, grants } = reachOf(agent, catalogue);
  const { chars, budget, parts, problems } = await renderInjected(reader);
  const effects = new Map<string, Effect>();
  for (const { skill, via, neededBy } of [...injected, ...pinned])
    if (!effects.has(skill.name))
      effects.set(skill.name, { state: 'injected', via, neededBy: neededBy?.name, chars: 0 });

  for (const { kind, skill, subjects, cause } of problems) {
    const effect = effects.get(skill);
    if (effect && kind === 'no-file') effect.state = kind;
    if (kind !== 'missing' && kind !== 'unavailable') continue;
    const via = grants.get(catalogue.named(skill)?.id ?? -1)?.via ?? (subjects.length ? 'dependency' : 'profile');
    effects.set(skill, { state: kind, via, neededBy: subjects[0], cause, chars: 0 });
  }

  let leftOut = 0;
  for (const part of parts) {
    if (typeof part === 'string') continue;
    const effect = effects.get(part.skill.name);
    if (!part.fits) leftOut++;
    if (effect && part.fits) effect.chars += part.text?.length ?? 0;
    else if (effect) effect.state = 'unfitted';
  }
  return { totals: { chars, budget, leftOut, problems }, effects };
}
