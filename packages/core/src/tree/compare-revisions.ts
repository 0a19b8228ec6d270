import type { Capabilities, Comparison, Finding } from '@skillhub/contract';
import type { Revision } from './prepare-revision';

type Side = Pick<Revision, 'files' | 'vetting'> | undefined;

/** The files that differ, and what the later side can do, or is suspected of, that the earlier was not. */
export function compareRevisions(before: Side, after: Side): Comparison {
  const [earlier, later] = [before, after].map((side) => new Map(side?.files.map((file) => [file.path, file])));
  const files = [...new Set([...(earlier?.keys() ?? []), ...(later?.keys() ?? [])])]
    .sort()
    .map((path) => ({ path, before: earlier?.get(path) ?? null, after: later?.get(path) ?? null }))
    .filter(({ before, after }) => before?.sha256 !== after?.sha256 || before?.executable !== after?.executable);

  const gained = (kind: Exclude<keyof Capabilities, 'licence'>) => {
    const had = new Set(before?.vetting.capabilities[kind]);
    return after?.vetting.capabilities[kind].filter((item) => !had.has(item)) ?? [];
  };
  // Lines shift with every edit above them, so a finding is known by its text.
  const keyOf = ({ rule, file, excerpt }: Finding) => JSON.stringify([rule, file, excerpt]);
  const known = new Set(before?.vetting.findings.map(keyOf));
  const findings = after?.vetting.findings.filter((finding) => !known.has(keyOf(finding))) ?? [];
  return {
    files,
    added: {
      findings,
      scripts: gained('scripts'),
      packages: gained('packages'),
      hosts: gained('hosts'),
      secrets: gained('secrets'),
    },
  };
}
