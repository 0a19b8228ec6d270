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

  /** A piece of YAML may be read twice, and is reported once. */
  add(severity: Diagnostic['severity'], { code, message, fix, line }: Finding): void {
    if (this.diagnostics.some((known) => known.line === line && known.message === message)) return;
    const diagnostic: Diagnostic = { code, severity, message, fix, file: this.file };
    if (line !== undefined) diagnostic.line = line;
    this.diagnostics.push(diagnostic);
  }
}
