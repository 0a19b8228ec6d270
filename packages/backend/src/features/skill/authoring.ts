import { HubError, type Diagnostic, type DiagnosticCode, type Origin } from '@skillhub/contract';
import {
  describeDiagnostic,
  firstError,
  nameKey,
  nameProblem,
  prepareRevision,
  ROOT,
  type FileContent,
  type Prepared,
  type Revision,
  type Skill,
} from '@skillhub/core';
import type { LibraryChange } from './library-change';
import type { Arrival } from './step';

export const AUTHORED: Origin = {
  source: 'authored',
  url: null,
  branch: null,
  pin: null,
  path: ROOT,
  commitHash: null,
  copies: [],
  exclude: [],
};

export const authored = (revision: Revision): Arrival => ({ revision, origin: AUTHORED, notices: [] });

/** Slips that are forgiven in others' skills, but that text written here, by a person or an agent, may not bring in. */
const BELOW_SPEC = new Set<DiagnosticCode>([
  'FRONTMATTER_MISSING',
  'YAML_REPAIRED',
  'VALUE_CUT_BY_COMMENT',
  'NAME_MISSING',
  'NAME_NOT_PORTABLE',
  'DESCRIPTION_MISSING',
  'DESCRIPTION_TOO_LONG',
]);

export function firstFault(diagnostics: Diagnostic[], inherited: Diagnostic[]): Diagnostic | undefined {
  const isNewSlip = ({ code, severity }: Diagnostic) =>
    severity === 'warning' && BELOW_SPEC.has(code) && !inherited.some((old) => old.code === code);
  return firstError(diagnostics) ?? diagnostics.find(isNewSlip);
}

export function refuseFault(fault: Diagnostic | undefined): void {
  if (!fault) return;
  const code = fault.code.endsWith('TOO_LARGE') ? 'TOO_LARGE' : 'SKILL_INVALID';
  throw new HubError(code, describeDiagnostic({ ...fault, fix: undefined }), { hint: fault.fix });
}

export async function prepareNew(name: string, tree: FileContent[]): Promise<Prepared> {
  const prepared = await prepareRevision(name, tree);
  refuseFault(firstFault(prepared.revision.diagnostics, []));
  refuseOtherName(prepared.revision, name);
  return prepared;
}

export function refuseOtherName({ manifest }: Revision, name: string): void {
  if (nameKey(manifest.name) !== nameKey(name))
    throw new HubError('SKILL_INVALID', `The frontmatter names the skill "${manifest.name}", not "${name}".`, {
      hint: 'Use one name in both places.',
    });
}

export function usableName(typed: string): string {
  const name = typed.trim().normalize();
  const problem = nameProblem(name);
  if (problem) throw new HubError('VALIDATION', problem, { hint: 'Use lower-case letters, digits and hyphens.' });
  return name;
}

export function refuseTaken(change: LibraryChange, name: string, self?: Skill): void {
  const holder = change.named(name);
  if (holder && holder.id !== self?.id)
    throw new HubError('NAME_TAKEN', `There is already a skill named "${holder.name}".`, {
      hint: 'Choose another name.',
    });
}
