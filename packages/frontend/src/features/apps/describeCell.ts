import type { MatrixCell, MatrixRow } from '@skillhub/contract';
import { t } from './messages';

type CellWords = Partial<Record<'source' | 'mark' | 'tone' | 'title', string>>;

/** Where a cell's skill comes from, and what keeps it out of the prompt. */
export function describeCell(cell: MatrixCell | null, { fault }: MatrixRow): CellWords {
  if (!cell) return {};
  const { state, via, neededBy = '', chars } = cell;
  const source = via && t(`via-${via}`, { name: neededBy });
  if (state === 'injected') return { source, tone: 'tone-accent', title: `${source} · ${t('chars', { n: chars })}` };
  return {
    source,
    tone: 'tone-warn',
    title: source,
    mark: t(`mark-${state === 'unavailable' ? (fault ?? state) : state}`),
  };
}
