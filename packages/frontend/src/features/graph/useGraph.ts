import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { linkGraph } from './linkGraph';

/** The library's graph, or that of one skill, kept current. */
export const useGraph = (id: () => number | undefined) =>
  useLiveQuery(async () => linkGraph(await get('/admin/netaclaw/skill/graph', { id: id() })), ['skills_changed'], [id]);
