import type { Prospect } from './prospect';

type LicenceFamily = 'restricted' | 'copyleft' | 'permissive';

/** In this order, since the GPL's text speaks of proprietary programs, and BSD's reserves all rights. */
const FAMILIES: [LicenceFamily, RegExp][] = [
  ['restricted', /\bCC[- ]BY[- ]N[CD]\b|Attribution-No(?:nCommercial|Deriv)|PolyForm|\bBUSL\b|Business Source/i],
  ['copyleft', /\b[AL]?GPL|GNU (?:\w+ )?General Public|\b[ME]PL\b|Mozilla Public|\bCC[- ]BY[- ]SA\b|ShareAlike/i],
  [
    'permissive',
    /\b(?:MIT|ISC|0?BSD|CC0|CC[- ]BY|Apache|Unlicense)\b|Permission is hereby granted, free|Redistribution and use in/i,
  ],
  ['restricted', /proprietary|all rights reserved|\bUNLICENSED\b|non-?commercial|confidential|版权所有|禁止商用/i],
];

const familyOf = (text: string | null | undefined) => FAMILIES.find(([, pattern]) => pattern.test(text ?? ''))?.[0];

/** What the skill declares and what its licence file reads as. Either may be unknown. */
export function licenceOf({ skill, licenceText, vetting }: Prospect) {
  const [declared, filed] = [familyOf(skill.manifest.license), familyOf(licenceText)];
  const heading = licenceText?.trim().split('\n', 1)[0];
  const name = (declared ? skill.manifest.license : heading) ?? vetting.capabilities.licence;
  return { declared, filed, heading, name, family: declared ?? filed };
}

export const isLicenceFile = ({ path }: { path: string }): boolean => /^(?:licen[cs]e|copying)(?:\.\w+)?$/i.test(path);
