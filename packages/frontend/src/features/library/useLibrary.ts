import type { ServerEvents, SkillMeta } from '@skillhub/contract';
import { createSharedComposable } from '@vueuse/core';
import { computed } from 'vue';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { onSocket } from '../../shared/api/socket';
import { createSearch } from '../../shared/search';

type Change = Parameters<ServerEvents['skills_changed']>[0];

const collator = new Intl.Collator('en', { numeric: true });

export const searchSkills = createSearch<SkillMeta>((skill) =>
  [skill.label, skill.description, skill.sourceUrl, ...skill.tags].join(' '),
);

/** Every installed skill, in name order, kept current. */
export const useLibrary = createSharedComposable(() => {
  let sinceRequest: Change[] = [];

  const query = useLiveQuery(async () => {
    // The reply may be older than the changes that overtake it, so those are applied again on top.
    const overtaking: Change[] = (sinceRequest = []);
    return overtaking.reduce(applyChange, await get('/admin/netaclaw/skill/metas', {}));
  }, []);

  onSocket('skills_changed', (change) => {
    if (query.pending) sinceRequest.push(change);
    if (query.data) query.data = applyChange(query.data, change);
  });

  const skills = computed(() => (query.data ?? []).toSorted((a, b) => collator.compare(a.name, b.name)));
  const byName = computed(() => new Map(skills.value.map((skill) => [skill.name, skill])));
  const byId = computed(() => new Map(skills.value.map((skill) => [skill.id, skill])));
  return { query, skills, byName, byId };
});

function applyChange(skills: SkillMeta[], { changed, removed }: Change): SkillMeta[] {
  const stale = new Set([...removed, ...changed.map(({ id }) => id)]);
  return skills.filter(({ id }) => !stale.has(id)).concat(changed);
}
