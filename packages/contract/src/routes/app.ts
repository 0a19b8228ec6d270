import { AppMatrix, AppSummary, ProfileChanges, ProfileDraft } from '../schemas/app';
import { Done, Nothing, Title } from '../schemas/common';
import { Saved } from '../schemas/history';
import { Fields, get, List, Optional, post } from './declare';

export const appRoutes = {
  appList: get('/admin/netaclaw/app/list', 'operator', Nothing, List(AppSummary)),
  appMatrix: post(
    '/admin/netaclaw/app/matrix',
    'operator',
    Fields({ app: Title, changes: Optional(ProfileChanges) }),
    AppMatrix,
  ),
  appSave: post('/admin/netaclaw/app/save', 'admin', ProfileDraft, Saved),
  appBind: post('/admin/netaclaw/app/bind', 'admin', Fields({ app: Title }), Done),
};
