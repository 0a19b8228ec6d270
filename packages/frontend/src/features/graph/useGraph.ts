import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { linkGraph, type Graph } from './linkGraph';

/** The library's graph, or that of one skill, kept current. Most changes leave it as it is, and cost no new layout. */
export function useGraph(id: () => number | undefined) {
  let last: { text: string; graph: Graph } | undefined;
  async function load() {
    const reply = await get('/admin/netaclaw/skill/graph', { id: id() });
    const text = JSON.stringify(reply);
    if (last?.text !== text) last = { text, graph: linkGraph(reply) };
    return last.graph;
  }
  return useLiveQuery(load, ['skills_changed'], [id]);
}
