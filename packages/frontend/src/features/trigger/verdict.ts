import type { TriggerTrial } from '@skillhub/contract';
import { explainAccess } from '../../shared/codes/access';
import { t } from './messages';

/** Up to this rank a model still has the skill well in view. */
const NEAR = 5;

/** A trial in plain words. It is never a promise, since the model chooses. */
export function verdictOf(trial: TriggerTrial, agent: string | undefined) {
  const { rank, among: n, access, shown } = trial;
  if (access && !access.visible) {
    const headline = agent === undefined ? t('hidden') : t('hiddenFrom', { agent });
    const would = rank ? t('wouldRank', { rank, n }) : '';
    return { tone: 'bad' as const, headline, fix: [explainAccess(access), would].filter(Boolean).join(' · ') };
  }
  // A stack's route decides before any ranking does.
  if (shown === 'planned' || shown === 'not-planned' || shown === 'stopped')
    return {
      tone: shown === 'planned' ? ('good' as const) : ('warn' as const),
      headline: t(shown, { agent: agent ?? '' }),
    };
  const fix = [rank && t('rank', { rank, n }), shown && t(shown, { agent: agent ?? '' })].filter(Boolean).join(' ');
  return { ...outlookOf(trial, agent ?? ''), fix };
}

function outlookOf({ rank, shown, contenders }: TriggerTrial, agent: string) {
  const say = (tone: 'good' | 'info' | 'warn', headline: string) => ({ tone, headline });
  if (!rank) return say('warn', t('noMatch'));
  if (shown === 'not-shown') return say('warn', t('notShown', { agent }));
  if (rank > NEAR) return say('warn', t('far', { n: rank - 1 }));
  if (rank > 1) return say('info', t('near', { n: rank - 1 }));
  const isDescribed = contenders[0]?.match.fields.some((field) => field === 'name' || field === 'description');
  return isDescribed ? say('good', t('best')) : say('info', t('bodyOnly'));
}
