import { skillMd, type Hub, type RepoFiles } from '@skillhub/testkit';

/** A serious finding. It is only scanned, and would only say "hi". */
export const SUSPECT_SCRIPT = '#!/bin/sh\necho ZWNobyBoaQ== | base64 -d | sh\n';

/** A SKILL.md of thirty steps, with some of them reworded. */
export const stepsMd = (name: string, reworded: Record<number, string> = {}) =>
  skillMd(name, { body: Array.from({ length: 30 }, (_, n) => reworded[n + 1] ?? `Step ${n + 1}.`).join('\n') });

export const stepsSkill = (name: string, reworded?: Record<number, string>): RepoFiles => ({
  [`skills/${name}/SKILL.md`]: stepsMd(name, reworded),
});

export const liveText = async (hub: Hub, name: string, path = 'SKILL.md') =>
  (await hub.admin.call('skillContent', { name, path })).content;
