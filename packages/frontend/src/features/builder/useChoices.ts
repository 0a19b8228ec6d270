import { NO_SKILL, type Candidate } from '@skillhub/contract';
import { useBuilder } from './useBuilder';

export const isChosen = ({ role }: Candidate) => role === 'required' || role === 'helpful';
export const isRejected = ({ gates }: Candidate) => gates.some(({ verdict }) => verdict === 'reject');

/** What a person can change in a recommendation. Each change has it worked out again. */
export function useChoices() {
  const { session, recommend } = useBuilder();
  const dropped = () => session.value.plan.dropped ?? [];
  const droppedBut = (key?: string) => dropped().filter((other) => other !== key);

  return {
    isDropped: ({ key }: Candidate) => dropped().includes(key),
    /** With no key, the hub chooses. */
    use(at: number, key?: string) {
      const steps = session.value.plan.steps.map((step, place) =>
        place === at ? { ...step, use: key, proposed: key === NO_SKILL ? step.proposed : undefined } : step,
      );
      return recommend('searching', { steps, dropped: droppedBut(key) });
    },
    drop: ({ key }: Candidate) => recommend('searching', { dropped: [...dropped(), key] }),
    restore: ({ key }: Candidate) => recommend('searching', { dropped: droppedBut(key) }),
    retry: ({ key }: Candidate) => recommend('trying', {}, { retry: [key] }),
  };
}
