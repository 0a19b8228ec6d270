import { Type } from '@sinclair/typebox';
import { Done, Name, Nothing } from '../schemas/common';
import { Discovery, GitHosts, InstallRequest, InstallResult, Job, JobId, SourceRequest } from '../schemas/install';
import {
  GitConnection,
  GitConnectionForm,
  GitTest,
  RestoreRequest,
  RestoreResult,
  Uploaded,
  UploadRequest,
} from '../schemas/source';
import { Both, Fields, Flag, get, Integer, List, Optional, post, Text } from './declare';

const ByJob = Fields({ jobId: JobId });

export const sourceRoutes = {
  skillDiscover: post('/admin/netaclaw/skill/discover', 'admin', SourceRequest, Discovery),
  skillPreview: post(
    '/admin/netaclaw/skill/preview',
    'admin',
    Both([SourceRequest, Fields({ path: Name })]),
    Fields({ content: Text(), files: List(Fields({ path: Text(), size: Integer() })) }),
  ),
  skillInstall: post(
    '/admin/netaclaw/skill/install',
    'admin',
    InstallRequest,
    Fields({ jobId: JobId, results: Optional(List(InstallResult)) }),
  ),
  skillUpload: {
    ...post('/admin/netaclaw/skill/upload', 'admin', UploadRequest, Uploaded),
    transfer: 'upload' as const,
  },
  skillExport: {
    ...post('/admin/netaclaw/skill/export', 'operator', Fields({ names: Optional(List(Name)) }), Type.Unknown()),
    transfer: 'download' as const,
  },
  skillRestoreLock: post('/admin/netaclaw/skill/restoreLock', 'admin', RestoreRequest, List(RestoreResult)),
  skillJob: get('/admin/netaclaw/skill/job', 'admin', ByJob, Job),
  skillCancel: post('/admin/netaclaw/skill/cancel', 'admin', ByJob, Fields({ cancelled: Flag() })),
  gitHosts: get('/admin/netaclaw/settings/gitHosts', 'operator', Nothing, GitHosts),
  gitHostsSave: post(
    '/admin/netaclaw/settings/gitHosts',
    'admin',
    Fields({ added: List(Name, { maxItems: 200 }) }),
    GitHosts,
  ),
  gitConnections: get('/admin/netaclaw/settings/gitConnection/list', 'admin', Nothing, List(GitConnection)),
  gitConnectionSave: post('/admin/netaclaw/settings/gitConnection/save', 'admin', GitConnectionForm, GitConnection),
  gitConnectionDelete: post('/admin/netaclaw/settings/gitConnection/delete', 'admin', Fields({ scope: Name }), Done),
  gitConnectionTest: post('/admin/netaclaw/settings/gitConnection/test', 'admin', Fields({ url: Name }), GitTest),
};
