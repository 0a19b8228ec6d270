import { ByName, Done, Nothing } from '../schemas/common';
import { Readiness, SandboxStatus, SecretForm } from '../schemas/setup';
import { get, post } from './declare';

export const sandboxRoutes = {
  sandboxStatus: get('/admin/netaclaw/sandbox/status', 'operator', Nothing, SandboxStatus),
  sandboxProbe: post('/admin/netaclaw/sandbox/probe', 'operator', Nothing, SandboxStatus),
  skillReadiness: get('/admin/netaclaw/skill/readiness', 'operator', ByName, Readiness),
  skillSetSecret: post('/admin/netaclaw/skill/setSecret', 'admin', SecretForm, Done),
};
