import { Type, type Static } from '@sinclair/typebox';
import { IsoTime, nullable, oneOf, Strings } from './common';

export const FindingCategory = oneOf(
  'credential-theft',
  'exfiltration',
  'hidden-text',
  'instruction-override',
  'obfuscation',
  'destructive',
  'persistence',
  'embedded-secret',
);
export type FindingCategory = Static<typeof FindingCategory>;

/** Evidence, not a verdict. A `serious` one holds the revision until an admin accepts it. */
export const Finding = Type.Object({
  rule: Type.String({ description: 'A stable id; `model-review` for one that a model added' }),
  category: FindingCategory,
  severity: oneOf('serious', 'notice'),
  file: Type.String(),
  line: Type.Integer({ description: 'From 1' }),
  reason: Type.String(),
  excerpt: Type.String({
    description: 'The text at fault, shortened, with secrets masked and invisible characters spelt out',
  }),
});
export type Finding = Static<typeof Finding>;

/** What a skill can do and needs, whether or not anything is suspicious. */
export const Capabilities = Type.Object({
  scripts: Strings,
  hosts: Type.Array(Type.String(), { description: 'Those that its scripts and commands name' }),
  secrets: Type.Array(Type.String(), { description: 'Names of the variables that it asks for or reads' }),
  packages: Strings,
  licence: nullable(Type.String()),
});
export type Capabilities = Static<typeof Capabilities>;

export const Vetting = Type.Object({
  findings: Type.Array(Finding),
  capabilities: Capabilities,
  unscanned: Type.Array(Type.Object({ file: Type.String(), reason: oneOf('binary', 'archive', 'program') })),
});
export type Vetting = Static<typeof Vetting>;

/** The vetting of one fingerprint, with what people and models have said of it since. */
export const VettingReport = Type.Composite([
  Vetting,
  Type.Object({
    acceptance: nullable(Type.Object({ by: Type.String(), time: IsoTime })),
    review: nullable(
      Type.Object({
        model: Type.String(),
        time: IsoTime,
        unread: Type.Array(Type.String(), { description: 'Files that did not fit' }),
      }),
    ),
  }),
]);
export type VettingReport = Static<typeof VettingReport>;
