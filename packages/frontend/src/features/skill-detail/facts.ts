import type { SkillDetail } from '@skillhub/contract';
import { formatList, formatSystems, formatTime } from '../../shared/format';
import { sourceName } from '../library/messages';
import { t } from './messages';

export type Fact = [label: string, value: string];

/** Leaves out what the skill does not declare. */
function facts(values: Partial<Record<Parameters<typeof t>[0], string | string[] | null | false>>): Fact[] {
  const entries = Object.entries(values) as [keyof typeof values, (typeof values)['about']][];
  return entries.flatMap(([key, value]): Fact[] => {
    const text = Array.isArray(value) ? value.join(', ') : value;
    return text ? [[t(key), text]] : [];
  });
}

export const aboutFacts = ({ name, manifest }: SkillDetail) =>
  facts({
    label: manifest.label !== name && manifest.label,
    whenToUse: manifest.whenToUse,
    tags: manifest.tags,
    license: manifest.license,
    homepage: manifest.homepage,
    compatibility: manifest.compatibility,
  });

export const originFacts = ({ origin, installedAt, updateTime }: SkillDetail) =>
  facts({
    source: sourceName(origin.source),
    address: origin.url === 'bundled' ? t('bundled') : origin.url,
    branch: origin.branch,
    pin: origin.pin,
    folder: origin.path !== '.' && origin.path,
    copies: origin.copies,
    excluded: origin.exclude,
    installed: formatTime(installedAt),
    updated: formatTime(updateTime),
  });

export const conditionFacts = ({ manifest: { conditions, secrets, modelInvocable } }: SkillDetail) =>
  facts({
    requiresTools: conditions.requiresTools,
    fallbackFor: formatList(
      conditions.fallbackForTools.map((group) => group.join(' + ')),
      'disjunction',
    ),
    os: conditions.os && formatSystems(conditions.os),
    programs: conditions.programs,
    anyPrograms: conditions.anyPrograms,
    variables: conditions.variables,
    config: conditions.config,
    secrets,
    startedBy: !modelInvocable && t('personOnly'),
  });

export const injectionFacts = ({ manifest: { injectTo, priority, references } }: SkillDetail) =>
  facts({ injectTo, priority: priority !== null && String(priority), references });

export const technicalFacts = ({ revision, fingerprint, origin }: SkillDetail) =>
  facts({ revision: String(revision), fingerprint, commit: origin.commitHash });
