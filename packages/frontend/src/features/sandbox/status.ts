import { get } from '../../shared/api/http';
import { useQuery } from '../../shared/async';

export const useSandboxStatus = () => useQuery(() => get('/admin/netaclaw/sandbox/status', {}));
