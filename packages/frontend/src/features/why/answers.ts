import type { Answer, BriefAnswer, Hindrance, ServerEvents, SkillMeta } from '@skillhub/contract';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { explainAccess } from '../../shared/codes/access';
import { formatDay, formatList } from '../../shared/format';
import type { Tone } from '../../shared/ui/tone';
import { hindranceText, t, type Kind } from './messages';

export const CHANGES: (keyof ServerEvents)[] = ['skills_changed', 'agents_changed', 'reads_changed'];
const NAMED_SUBJECTS = 5;

/** In the order of a list: first what someone can mend, last what is well. */
export const KIND_TONES: Record<Kind, Tone> = {
  invalid: 'bad',
  held: 'warn',
  'missing-tools': 'warn',
  'missing-variables': 'warn',
  'missing-programs': 'warn',
  'missing-config': 'warn',
  'wrong-os': 'warn',
  off: 'neutral',
  'has-tools': 'neutral',
  'user-only': 'neutral',
  'over-budget': 'info',
  'name-only': 'info',
  shortened: 'info',
  unread: 'info',
  read: 'good',
  injected: 'good',
  'always-loaded': 'good',
  'not-assigned': 'neutral',
};
const ORDER = Object.keys(KIND_TONES);

type Counted = Pick<BriefAnswer, 'code' | 'reads'>;

export const kindOf = ({ code, reads }: Counted): Kind => (code !== 'offered' ? code : reads > 0 ? 'read' : 'unread');
export const byKind = (a: Counted, b: Counted) => ORDER.indexOf(kindOf(a)) - ORDER.indexOf(kindOf(b));

/** The answers about a skill, for one agent or for all. */
export const useAnswers = (skillId: number, agentId?: number) =>
  useLiveQuery(() => get('/admin/netaclaw/why/skill', { skillId, agentId }), CHANGES);

/** A skill that is older than the counts may have been read before them, so it is not called "never read". */
export function headlineOf(answer: Answer, skill: SkillMeta, since: string): string {
  if (answer.code !== 'offered') return explainAccess(answer);
  if (answer.reads > 0) return t('offeredRead', { n: answer.reads });
  return skill.installedAt < since ? t('offeredUnreadSince', { day: formatDay(since) }) : t('offeredUnread');
}

/** What the headline leaves unsaid about reads. */
export function readsOf({ code, visible, reads, lastRead }: Answer, since: string): string {
  if (lastRead) return t(code === 'offered' ? 'lastRead' : 'readTimes', { n: reads, day: formatDay(lastRead) });
  return visible && code !== 'offered' && code !== 'always-loaded' && code !== 'injected'
    ? t('notRead', { day: formatDay(since) })
    : '';
}

/** A host that a script names may be no more than a link in a comment. */
export const isHindered = ({ hindrances }: Answer) => hindrances.some(({ code }) => code !== 'no-network');

export function explainHindrance({ code, subjects }: Hindrance): string {
  const rest = subjects.length - NAMED_SUBJECTS;
  const named = rest > 1 ? [...subjects.slice(0, NAMED_SUBJECTS), t('andMore', { n: rest })] : subjects;
  return hindranceText(code, { subjects: formatList(named) });
}
