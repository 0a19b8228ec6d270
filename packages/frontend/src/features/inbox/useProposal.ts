import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';

export const useProposal = (id: number) =>
  useLiveQuery(() => get('/admin/netaclaw/proposal/info', { id }), ['proposals_changed', 'skills_changed']);
