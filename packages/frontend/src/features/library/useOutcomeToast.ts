import { useRouter } from 'vue-router';
import { toast } from '../../shared/feedback';
import { proposalPage } from '../../shared/pages';
import { t } from './messages';

/** Returns a function that says `done`, unless the change waits in the inbox: then it says so, and leads there. */
export function useOutcomeToast() {
  const router = useRouter();
  return ({ outcome, proposalId }: { outcome: string; proposalId?: number }, done: string) => {
    if (outcome !== 'held' && outcome !== 'conflict') return toast(done);
    toast(t(outcome), {
      waits: true,
      action: { label: t('openProposal'), run: () => router.push(proposalPage(proposalId)) },
    });
  };
}
