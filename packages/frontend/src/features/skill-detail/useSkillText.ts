import type { SkillDetail } from '@skillhub/contract';
import { get } from '../../shared/api/http';
import { useQuery } from '../../shared/async';

/** One file of a skill, or its instructions when there is no path. It follows the skill's revisions. */
export const useSkillText = (skill: () => SkillDetail, path: () => string | undefined = () => undefined) =>
  useQuery(
    async () => (await get('/admin/netaclaw/skill/content', { name: skill().name, path: path() })).content,
    [() => skill().revision, path],
  );
