import { AuditFilter, AuditRecord } from '../schemas/audit';
import { ById, Done, Id, Name, Nothing, pageOf } from '../schemas/common';
import { Account, ApiToken, NewApiToken, NewUser, Password, User, UserPatch } from '../schemas/user';
import { Both, Fields, Flag, get, List, loginOnly, Optional, post, Text } from './declare';

const Token = Fields({ token: Text() });

export const peopleRoutes = {
  authStatus: get('/admin/base/open/status', 'open', Nothing, Fields({ needsSetup: Flag() })),
  setup: post('/admin/base/open/setup', 'open', Fields({ setupToken: Name, password: Password }), Token),
  login: post('/admin/base/open/login', 'open', Fields({ username: Name, password: Name }), Token),
  logout: loginOnly(post('/admin/base/comm/logout', 'member', Fields({ everywhere: Optional(Flag()) }), Done)),
  person: get('/admin/base/comm/person', 'member', Nothing, User),
  passwordChange: loginOnly(
    post('/admin/base/comm/password', 'member', Fields({ current: Name, password: Password }), Done),
  ),
  userAdd: loginOnly(post('/admin/base/sys/user/add', 'admin', NewUser, ById)),
  userList: post('/admin/base/sys/user/list', 'operator', Nothing, List(Account)),
  userUpdate: post('/admin/base/sys/user/update', 'admin', UserPatch, Done),
  userSetPassword: loginOnly(
    post('/admin/base/sys/user/password', 'admin', Fields({ id: Id, password: Password }), Done),
  ),
  userDelete: post('/admin/base/sys/user/delete', 'admin', ById, Done),
  apiTokenAdd: loginOnly(post('/admin/base/comm/token/add', 'member', NewApiToken, Both([ById, Token]))),
  apiTokenList: post('/admin/base/comm/token/list', 'member', Nothing, List(ApiToken)),
  apiTokenRevoke: loginOnly(post('/admin/base/comm/token/revoke', 'member', ById, Done)),
  apiTokenListAll: post('/admin/base/sys/token/list', 'operator', Nothing, List(ApiToken)),
  auditPage: post('/admin/base/sys/audit/page', 'operator', AuditFilter, pageOf(AuditRecord)),
  auditChoices: get(
    '/admin/base/sys/audit/choices',
    'operator',
    Nothing,
    Fields({ actors: List(Text()), actions: List(Text()) }),
  ),
};
