import { Recommendation } from '../schemas/builder';
import { Consent, ConsentPreview, StackInstalled, StackTarget } from '../schemas/builder-consent';
import { BuilderDraft, CandidateKey, Goal, Plan, PlanForm, PlanStep } from '../schemas/builder-plan';
import { Done, Nothing, Strings } from '../schemas/common';
import { Fields, Flag, get, List, loginOnly, Optional, post, Text } from './declare';

const ByDraft = Fields({ id: Text({ maxLength: 64 }) });

export const builderRoutes = {
  /** Asks the default model. `questions` are what it would like to know; add the answers to the goal. Fails with NO_MODEL or PROVIDER_FAILED. */
  builderSteps: post(
    '/admin/netaclaw/builder/steps',
    'admin',
    Fields({ goal: Goal }),
    Fields({ steps: List(PlanStep), questions: Strings }),
  ),
  /** Needs no model, and installs nothing. The chosen skills are tried in the sandbox, once for each fingerprint. */
  builderRecommend: post(
    '/admin/netaclaw/builder/recommend',
    'admin',
    Fields({
      plan: PlanForm,
      /** Also asks the default model for picks and conflicts, which come back in the plan. Fails as `builderSteps` does. */
      judge: Optional(Flag()),
      /** Candidates to try now, or again. */
      retry: Optional(List(CandidateKey, { maxItems: 20 })),
    }),
    Recommendation,
  ),
  /** Installs nothing. Fails with NO_SKILLS for an empty stack, and NAME_TAKEN. */
  builderPreview: post(
    '/admin/netaclaw/builder/preview',
    'admin',
    Fields({ plan: Plan, ...StackTarget }),
    ConsentPreview,
  ),
  /** All or nothing. Fails with UNDECIDED, or SOURCE_CHANGED if anything differs from the preview: then preview again. */
  builderInstall: loginOnly(post('/admin/netaclaw/builder/install', 'admin', Consent, StackInstalled)),
  /** Newest first. */
  builderDrafts: get('/admin/netaclaw/builder/draft/list', 'admin', Nothing, List(BuilderDraft)),
  builderDraft: get('/admin/netaclaw/builder/draft/info', 'admin', ByDraft, BuilderDraft),
  builderDraftDelete: post('/admin/netaclaw/builder/draft/delete', 'admin', ByDraft, Done),
};
