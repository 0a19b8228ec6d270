import type { Diagnostic, DiagnosticCode } from '@skillhub/contract';

export interface Finding {
  code: DiagnosticCode;
  message: string;
  fix: string;
  line?: number;
}

/** Ends the reading of a file. The parser turns it into an error diagnostic. */
export class Refusal extends Error {
  constructor(readonly finding: Finding) {
    super(finding.message);
  }
}

/** Collects the diagnostics of one file. */
export class Report {
  readonly diagnostics: Diagnostic[] = [];

  constructor(private readonly file: string) {}

  add(severity: Diagnostic['severity'], { line, ...finding }: Finding): void {
    this.diagnostics.push({ ...finding, severity, file: this.file, ...(line === undefined ? {} : { line }) });
  }
}
