import type { BuilderDraft, Choice, In, Plan, Recommendation, StackInstalled } from '@skillhub/contract';
import { createInjectionState, useSessionStorage } from '@vueuse/core';
import { computed, watch } from 'vue';
import { post } from '../../shared/api/http';
import { user } from '../../shared/session';
import { useParam } from '../../shared/url';
import { useProviders } from '../providers/useProviders';
import { withoutBlanks } from './steps';
import { useWork, type Doing } from './useWork';

export const STAGES = ['goal', 'steps', 'review', 'install', 'done'] as const;
export type Stage = (typeof STAGES)[number];

interface Session {
  plan: Plan;
  questions: string[];
  recommendation?: Recommendation;
  /** The version of an agent's draft that this began from. */
  draftTime?: string;
  name?: string;
  agentId?: number;
  decisions: Record<string, Choice>;
  installed?: StackInstalled;
}

const blank = (): Session => ({ plan: { goal: '', steps: [{ title: '' }] }, questions: [], decisions: {} });

/** The flow's state. It lives in the tab, so that it outlasts a reload or a visit to another page, and is never in the URL. */
const [provideBuilder, injectBuilder] = createInjectionState((draftId: string) => {
  const session = useSessionStorage(`skillhub.builder.${user.value?.id}.${draftId}`, blank(), { flush: 'sync' });
  const providers = useProviders();
  const hasModel = computed(() => providers.data?.some(({ isDefault }) => isDefault));
  const work = useWork();

  const open = computed((): readonly Stage[] => {
    const { plan, recommendation, installed } = session.value;
    if (installed) return ['done'];
    if (!recommendation || JSON.stringify(recommendation.plan) !== JSON.stringify(plan))
      return STAGES.slice(0, plan.goal.trim() ? 2 : 1);
    return STAGES.slice(0, recommendation.steps.some(({ primary }) => primary) ? 4 : 3);
  });
  const param = useParam('stage', 'push');
  // Whoever comes afresh after an install wants another stack.
  if (session.value.installed && !param.value && !draftId) session.value = blank();
  const stage = computed({
    get: () =>
      open.value.find((each) => each === (param.value || (draftId ? '' : 'goal'))) ?? open.value.at(-1) ?? 'goal',
    set: (now: Stage) => (param.value = now),
  });
  watch(stage, (now, before) => STAGES.indexOf(now) < STAGES.indexOf(before) && work.cancel());

  async function propose() {
    const { goal, stackId } = session.value.plan;
    const reply = await work.run('proposing', (signal) => post('/admin/netaclaw/builder/steps', { goal }, signal));
    if (!reply) return;
    Object.assign(session.value, { plan: { goal, stackId, steps: reply.steps }, questions: reply.questions });
    stage.value = 'steps';
  }

  /** The plan changes only together with its recommendation. */
  async function recommend(doing: Doing, change: Partial<Plan>, more?: Omit<In<'builderRecommend'>, 'plan'>) {
    const request = { plan: { ...session.value.plan, ...change }, ...more };
    const reply = await work.run(doing, (signal) => post('/admin/netaclaw/builder/recommend', request, signal));
    if (reply) session.value = { ...session.value, plan: structuredClone(reply.plan), recommendation: reply };
    return reply;
  }

  const judge = () => recommend('judging', {}, { judge: true });

  /** The server's own answer is shown first, and stands if the model is slow or fails. */
  async function find(withModel = hasModel.value) {
    const found = await recommend('searching', { steps: withoutBlanks(session.value.plan.steps) });
    if (!found) return;
    stage.value = 'review';
    if (withModel && found.candidates.length > 0) await judge();
  }

  function begin({ plan, agentId, updateTime }: BuilderDraft) {
    if (session.value.draftTime !== updateTime) session.value = { ...blank(), plan, agentId, draftTime: updateTime };
    if (!session.value.recommendation) void find(false);
  }

  function restart() {
    work.cancel();
    session.value = blank();
  }

  return { draftId, session, stage, open, hasModel, work, propose, recommend, judge, find, begin, restart };
});

export { provideBuilder };

export function useBuilder() {
  const builder = injectBuilder();
  if (!builder) throw new Error('A stage of the builder must be inside its flow.');
  return builder;
}
