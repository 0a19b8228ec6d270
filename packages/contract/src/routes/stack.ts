import { Type } from '@sinclair/typebox';
import { ById, Done, Id, Name, Nothing, Title } from '../schemas/common';
import { GateRequest, GateResult, RecallCheck } from '../schemas/gate';
import { StackForm, StackInfo, StackPatch, StackSaved } from '../schemas/stack';
import { Both, Fields, Flag, get, List, Optional, post, Text } from './declare';

export const stackRoutes = {
  stackAdd: post('/admin/netaclaw/stack/add', 'admin', StackForm, StackSaved),
  stackUpdate: post('/admin/netaclaw/stack/update', 'admin', StackPatch, StackSaved),
  stackConfirm: post('/admin/netaclaw/stack/confirm', 'admin', Fields({ id: Id, skill: Name }), Done),
  stackDelete: post('/admin/netaclaw/stack/delete', 'admin', Fields({ id: Id, detach: Optional(Flag()) }), Done),
  stackList: post('/admin/netaclaw/stack/list', 'operator', Nothing, List(StackInfo)),
  stackInfo: get('/admin/netaclaw/stack/info', 'operator', ById, StackInfo),
  stackGate: post('/admin/netaclaw/stack/gate', 'operator', GateRequest, GateResult),
  stackCheck: post('/admin/netaclaw/stack/check', 'operator', ById, RecallCheck),
  stackImport: {
    ...post(
      '/admin/netaclaw/stack/import',
      'admin',
      Fields({ name: Optional(Title) }),
      Both([StackSaved, Fields({ ignored: List(Text({ description: 'A key that means nothing here' })) })]),
    ),
    transfer: 'upload' as const,
  },
  stackExport: {
    ...post('/admin/netaclaw/stack/export', 'operator', ById, Type.Unknown()),
    transfer: 'download' as const,
  },
};
