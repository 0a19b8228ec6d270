import type { SkillSource } from './schemas/skill';

/** The sources that can be asked for a newer version. */
export const UPSTREAM_SOURCES: readonly SkillSource[] = ['git', 'github', 'well-known'];
