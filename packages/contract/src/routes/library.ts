import { Type } from '@sinclair/typebox';
import { ById, ByName, Done, Id, Name, Nothing, pageOf, Paging } from '../schemas/common';
import {
  Comparison,
  DraftCheck,
  RevisionNumber,
  RevisionSummary,
  Saved,
  SkillDraft,
  SkillUsage,
  TrashedSkill,
} from '../schemas/history';
import { Proposal, ProposalDetail, Resolution } from '../schemas/proposal';
import { SkillDetail, SkillFilter, SkillMeta, SkillNames, SkillStatus, SkillText } from '../schemas/skill';
import { UpdateCheck, UpdateOutcome, UpdatePreview, UpdateReach, UpdateRequest, UpdateResult } from '../schemas/update';
import { VettingReport } from '../schemas/vetting';
import { Both, Fields, get, Integer, List, Optional, post, Text } from './declare';

const Updated = Fields({ outcome: UpdateOutcome, proposalId: Optional(Id) });

export const libraryRoutes = {
  skillMetas: get('/admin/netaclaw/skill/metas', 'operator', Nothing, List(SkillMeta)),
  skillPage: post('/admin/netaclaw/skill/page', 'operator', Both([SkillFilter, Fields(Paging)]), pageOf(SkillMeta)),
  skillList: post('/admin/netaclaw/skill/list', 'operator', SkillFilter, List(SkillMeta)),
  skillInfo: get('/admin/netaclaw/skill/info', 'operator', ById, SkillDetail),
  skillContent: get(
    '/admin/netaclaw/skill/content',
    'operator',
    Fields({ name: Name, path: Optional(Text()) }),
    Fields({ name: Text(), content: Text(), revision: Integer() }),
  ),
  skillSearch: post(
    '/admin/netaclaw/skill/search',
    'operator',
    Fields({ query: Text({ maxLength: 20_000 }), limit: Optional(Integer({ minimum: 1, maximum: 1000 })) }),
    List(Fields({ name: Text(), description: Text(), score: Type.Number() })),
  ),
  skillSetStatus: post(
    '/admin/netaclaw/skill/setStatus',
    'operator',
    Fields({ ...SkillNames, status: SkillStatus }),
    Done,
  ),
  skillUninstall: post('/admin/netaclaw/skill/uninstall', 'admin', Fields(SkillNames), Done),
  skillRestore: post(
    '/admin/netaclaw/skill/restore',
    'admin',
    Fields({ ...SkillNames, id: Optional(Id), alias: Optional(Name) }),
    Done,
  ),
  skillCreate: post('/admin/netaclaw/skill/create', 'admin', SkillText, Saved),
  skillEdit: post('/admin/netaclaw/skill/edit', 'admin', SkillText, Saved),
  skillSave: post('/admin/netaclaw/skill/save', 'admin', SkillDraft, Saved),
  skillCheckDraft: post('/admin/netaclaw/skill/checkDraft', 'admin', SkillDraft, DraftCheck),
  skillRevisions: get('/admin/netaclaw/skill/revisions', 'operator', ByName, List(RevisionSummary)),
  skillCompare: get(
    '/admin/netaclaw/skill/compare',
    'operator',
    Fields({ name: Name, from: Optional(RevisionNumber), to: RevisionNumber }),
    Comparison,
  ),
  skillBlob: get(
    '/admin/netaclaw/skill/blob',
    'operator',
    Fields({ sha256: Text({ pattern: '^[0-9a-f]{64}$' }) }),
    Fields({ content: Text() }),
  ),
  skillRollback: post(
    '/admin/netaclaw/skill/rollback',
    'admin',
    Fields({ name: Name, revision: RevisionNumber }),
    Saved,
  ),
  skillTrash: get('/admin/netaclaw/skill/trash', 'operator', Nothing, List(TrashedSkill)),
  skillUsage: post('/admin/netaclaw/skill/usage', 'operator', Fields({ names: List(Name) }), List(SkillUsage)),
  skillReview: post(
    '/admin/netaclaw/skill/review',
    'admin',
    Fields({ name: Optional(Name), proposalId: Optional(Id) }),
    VettingReport,
  ),

  skillCheckUpdates: post(
    '/admin/netaclaw/skill/checkUpdates',
    'admin',
    Fields({ names: Optional(List(Name)) }),
    List(UpdateCheck),
  ),
  skillUpdates: get('/admin/netaclaw/skill/updates', 'operator', Nothing, List(UpdateCheck)),
  skillUpdatePreview: post('/admin/netaclaw/skill/updatePreview', 'admin', UpdateRequest, UpdatePreview),
  skillUpdate: post('/admin/netaclaw/skill/update', 'admin', UpdateRequest, Updated),
  skillUpdateReach: post(
    '/admin/netaclaw/skill/updateReach',
    'admin',
    Fields({ skills: List(UpdateRequest) }),
    List(UpdateReach),
  ),
  skillUpdateAll: post(
    '/admin/netaclaw/skill/updateAll',
    'admin',
    Fields({ skills: Optional(List(UpdateRequest)) }),
    List(UpdateResult),
  ),

  proposalList: post('/admin/netaclaw/proposal/list', 'operator', Nothing, List(Proposal)),
  proposalInfo: get('/admin/netaclaw/proposal/info', 'operator', ById, ProposalDetail),
  proposalApprove: post('/admin/netaclaw/proposal/approve', 'admin', ById, Done),
  proposalReject: post('/admin/netaclaw/proposal/reject', 'admin', ById, Done),
  proposalResolve: post(
    '/admin/netaclaw/proposal/resolve',
    'admin',
    Fields({ id: Id, files: List(Resolution) }),
    Updated,
  ),
};
