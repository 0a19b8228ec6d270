import type { AccessCode, Agent, AgentPatch, Hindrance, Obstacle, Role, SkillMeta } from '@skillhub/contract';
import type { RouteLocationRaw } from 'vue-router';
import { get, post } from '../../shared/api/http';
import { attempt } from '../../shared/feedback';
import { formatList } from '../../shared/format';
import * as pages from '../../shared/pages';
import { setStatus } from '../library/actions';
import { t } from './messages';

/** Done in place, or on another page. `role` is the least that may, if an operator may not. */
export type Fix = { label: string; role?: Role } & ({ run: () => Promise<unknown> } | { to: RouteLocationRaw });

export interface Remedy {
  advice?: string;
  fixes: Fix[];
}

export interface Pair {
  agentId: number;
  skill: Pick<SkillMeta, 'id' | 'name'>;
  pinned?: boolean;
  alwaysListed?: boolean;
}

/** Lists are saved whole, so each change starts from the agent as it is now. */
const changeAgent = (id: number, change: (agent: Agent) => AgentPatch) => () =>
  attempt(async () =>
    post('/admin/netaclaw/agent/update', { id, ...change(await get('/admin/netaclaw/agent/info', { id })) }),
  );

const grant = ({ agentId }: Pair, names: string[]): Fix => ({
  label: t('grant', { names: formatList(names) }),
  role: 'admin',
  run: changeAgent(agentId, ({ tools }) => ({ tools: [...tools, ...names] })),
});
function pin(field: 'alwaysLoad' | 'alwaysList', { agentId, skill, pinned }: Pair): Fix[] {
  // One that came as a dependency has to be given to the agent for that.
  const run = changeAgent(agentId, (agent) => ({
    skills: agent.skills === '*' ? '*' : [...agent.skills, skill.name],
    [field]: [...agent[field], skill.name],
  }));
  return pinned ? [] : [{ label: t(field), role: 'admin', run }];
}
const assign = ({ agentId, skill }: Pair): Fix => ({
  label: t('assign'),
  role: 'admin',
  run: () => attempt(() => post('/admin/netaclaw/agent/assign', { id: agentId, skills: [skill.name] })),
});
const edit = ({ skill }: Pair, label = t('edit')): Fix => ({
  label,
  role: 'admin',
  to: pages.skillPage(skill.id, { dialog: 'edit' }),
});
const openAgent = ({ agentId }: Pair, label = t('openAgent')): Fix => ({ label, to: pages.agentPage(agentId) });
const tryRequest = ({ agentId }: Pair): Fix => ({ label: t('tryRequest'), to: pages.agentPage(agentId, 'preview') });
const setUp = ({ skill }: Pair): Remedy => ({ fixes: [{ label: t('setUp'), to: pages.setupPage(skill.id) }] });

/** For a skill that the model is shown and passes over. One that is cut is first to be listed whole. */
export const unreadRemedy = (code: AccessCode, pair: Pair): Remedy => ({
  advice: t('seenAdvice'),
  fixes: [edit(pair, t('editDescription')), ...(code === 'offered' ? pin('alwaysLoad', pair) : [])],
});

export function remedyFor(verdict: { code: AccessCode } & Partial<Obstacle>, pair: Pair): Remedy {
  const { code, grant: grantable = [], unknown = [] } = verdict;
  const { id, name } = pair.skill;
  switch (code) {
    case 'not-assigned':
      return { fixes: [assign(pair)] };
    case 'off':
      return { fixes: [{ label: t('switchOn'), run: () => setStatus([name], 1) }] };
    case 'held':
      return { fixes: [{ label: t('review'), to: pages.skillPage(id, { tab: 'vetting' }) }] };
    case 'invalid':
      return { fixes: [{ label: t('diagnostics'), to: pages.skillPage(id, { tab: 'diagnostics' }) }, edit(pair)] };
    case 'missing-tools':
      // Granting only some of them would widen the agent's powers for nothing.
      if (unknown.length === 0) return { fixes: [grant(pair, grantable)] };
      return { advice: t('unknownTools', { names: formatList(unknown, 'disjunction') }), fixes: [edit(pair)] };
    case 'has-tools':
      return { advice: t('fallback'), fixes: [openAgent(pair), edit(pair)] };
    case 'user-only':
      return {
        advice: t('userOnly', { name }),
        fixes: [{ label: t('chat'), to: pages.chatPage(pair.agentId) }, edit(pair)],
      };
    case 'wrong-os':
    case 'missing-programs':
    case 'missing-variables':
    case 'missing-config':
      return setUp(pair);
    case 'shortened':
    case 'name-only':
    case 'over-budget':
      if (pair.alwaysListed || pair.pinned) return { advice: t('pinsAdvice'), fixes: [openAgent(pair, t('budget'))] };
      return {
        advice: t('budgetAdvice'),
        fixes: [...pin('alwaysList', pair), tryRequest(pair), openAgent(pair, t('budget'))],
      };
    case 'always-loaded':
      return { advice: t('alwaysLoaded'), fixes: [] };
    case 'injected':
      return { advice: t('alwaysLoaded'), fixes: [{ label: t('openApps'), to: pages.appPage() }] };
    case 'offered':
      return { fixes: [] };
  }
}

export function hindranceRemedy(
  { code, subjects }: Hindrance,
  pair: Pair,
  find: (name: string) => SkillMeta | undefined,
): Remedy {
  const toOther = (name: string): Fix => {
    const skill = find(name)?.id;
    if (skill) return { label: t('whyOther', { name }), to: pages.whyPage({ agent: pair.agentId, skill }) };
    return { label: t('install', { name }), role: 'admin', to: pages.installPage };
  };
  switch (code) {
    case 'no-model':
      return { fixes: [{ label: t('models'), role: 'admin', to: pages.PAGES.settings }, openAgent(pair)] };
    case 'no-bash':
      return { fixes: [grant(pair, ['bash'])] };
    case 'no-runtime':
    case 'no-packages':
      return { fixes: [{ label: t('sandbox'), to: pages.sandboxPage }] };
    case 'missing-packages':
    case 'manual-steps':
    case 'unset-variables':
      return setUp(pair);
    case 'no-secrets':
      return { fixes: [assign(pair)] };
    case 'missing-skills':
      return { fixes: subjects.map(toOther) };
    case 'no-network':
      return { advice: t('networkAdvice'), fixes: [openAgent(pair)] };
  }
}
