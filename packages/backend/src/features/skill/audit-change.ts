import type { Origin, RevisionCause } from '@skillhub/contract';
import type { Skill } from '@skillhub/core';
import type { AuditEntry } from '../../platform/audit-log';
import type { LibraryChange } from './library-change';

const VERBS: Record<RevisionCause, string> = {
  source: 'update',
  merge: 'update',
  edit: 'edit',
  agent: 'edit',
  rollback: 'rollback',
};

/** Worked out from what differs, so that no way of changing a skill can forget to be logged. */
export function auditChange({ before, skills, revisions, inbox }: LibraryChange): AuditEntry[] {
  const causes = new Map(revisions.map(({ skillId, cause }) => [skillId, cause]));
  const entries = [...skills.values()].flatMap((skill) =>
    happenings(before.byId.get(skill.id), skill, causes.get(skill.id)).map(([verb, detail]) => ({
      action: `skill.${verb}`,
      subject: skill.name,
      detail,
    })),
  );
  return [...entries, ...inbox.audit];
}

function happenings(
  old: Skill | undefined,
  skill: Skill,
  cause: RevisionCause | undefined,
): [verb: string, detail?: string][] {
  const found: [string, string?][] = [];
  if (!old && !skill.trashed)
    found.push([skill.origin.source === 'authored' ? 'create' : 'install', placeOf(skill.origin)]);
  if (old) {
    if (cause) found.push([VERBS[cause], `revision ${skill.revision}`]);
    if (skill.name !== old.name) found.push(['rename', `was ${old.name}`]);
    if (skill.status !== old.status) found.push([skill.status ? 'enable' : 'disable']);
    if (skill.trashed !== old.trashed)
      found.push([!skill.trashed ? 'restore' : skill.trashed === 'vanished' ? 'vanish' : 'uninstall']);
    if (placeOf(skill.origin) !== placeOf(old.origin)) found.push(['source', placeOf(skill.origin)]);
  }
  if (skill.held && !old?.held) found.push(['hold']);
  return found;
}

const placeOf = ({ url, path, branch, pin }: Origin) =>
  url ? [url, path, pin ?? branch].filter(Boolean).join(' ') : '';
