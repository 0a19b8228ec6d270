import { ByName } from '../schemas/common';
import { Fields, Flag, List, post, Text } from './declare';

export const packageRoutes = {
  skillInstallDeps: post(
    '/admin/netaclaw/skill/installDeps',
    'admin',
    ByName,
    Fields({ success: Flag(), logs: List(Text()) }),
  ),
};
