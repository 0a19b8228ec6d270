import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';

export const useProviders = () => useLiveQuery(() => post('/admin/netaclaw/provider/list', {}), ['agents_changed']);
