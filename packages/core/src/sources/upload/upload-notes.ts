import type { Diagnostic } from '@skillhub/contract';

type Wording = [code: Diagnostic['code'], severity: Diagnostic['severity'], lead: string, fix?: string];

const WORDING = {
  unsafe: [
    'PATH_UNSAFE',
    'warning',
    'Left out, for a name that cannot be stored safely',
    'Use no ".." and no control characters.',
  ],
  special: ['UPLOAD_LEFT_OUT', 'warning', 'Left out, as not an ordinary file or link', 'Pack the file itself.'],
  clash: ['UPLOAD_LEFT_OUT', 'warning', 'Left out, as a folder has the same name', 'Rename one of the two.'],
  litter: ['UPLOAD_LEFT_OUT', 'info', 'Left out, as made by tools and editors'],
  duplicate: [
    'UPLOAD_DUPLICATE',
    'warning',
    'There more than once with different contents, of which the last was taken',
  ],
  noMode: [
    'UPLOAD_NO_MODES',
    'info',
    'The upload carries no file modes, so these scripts are not executable',
    'To keep the executable bit, upload a zip or tarball made on macOS or Linux.',
  ],
} satisfies Record<string, Wording>;

const NAMED = 5;

/** Gathers what there is to say about an upload into one diagnostic of each kind, however many files it concerns. */
export class UploadNotes {
  private readonly paths = new Map<Wording, Set<string>>();
  private guessed: Wording | undefined;

  add(kind: keyof typeof WORDING, path: string): void {
    this.note(WORDING[kind], path);
  }

  guess(encoding: string, path: string): void {
    const fix = 'If they look wrong, upload the folder itself, or name their encoding.';
    this.note((this.guessed ??= ['UPLOAD_NAMES_GUESSED', 'info', `File names were read as ${encoding}`, fix]), path);
  }

  diagnostics(): Diagnostic[] {
    return Array.from(this.paths, ([[code, severity, lead, fix], paths]) => {
      const named = [...paths].slice(0, NAMED).map((path) => JSON.stringify(path.slice(0, 200)));
      const more = paths.size > NAMED ? ` and ${paths.size - NAMED} more` : '';
      return { code, severity, message: `${lead}: ${named.join(', ')}${more}.`, fix };
    });
  }

  private note(wording: Wording, path: string): void {
    this.paths.set(wording, (this.paths.get(wording) ?? new Set<string>()).add(path));
  }
}
