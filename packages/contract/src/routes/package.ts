import { ByName, Name } from '../schemas/common';
import { PackageStatus } from '../schemas/package';
import { Fields, Flag, get, List, Optional, post, Text } from './declare';

export const packageRoutes = {
  skillInstallDeps: post(
    '/admin/netaclaw/skill/installDeps',
    'admin',
    Fields({ name: Name, wait: Optional(Flag()) }),
    Fields({ success: Optional(Flag({ description: 'Left out with `wait: false`' })), logs: List(Text()) }),
  ),
  /** Only admins get the log's lines, which name the server's registries and folders. */
  skillDepsStatus: get('/admin/netaclaw/skill/depsStatus', 'operator', ByName, PackageStatus),
  skillCancelDeps: post('/admin/netaclaw/skill/cancelDeps', 'admin', ByName, Fields({ cancelled: Flag() })),
};
