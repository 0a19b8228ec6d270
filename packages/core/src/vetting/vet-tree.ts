import type { Finding, Manifest, Vetting } from '@skillhub/contract';
import { shorten } from '../skill/text';
import type { FileContent } from '../tree/prepare-revision';

const DECODED_AND_RUN = /base64 (?:-d|--decode).{0,80}\| ?(?:ba|z)?sh\b/;

export function vetTree(files: readonly FileContent[], manifest: Manifest): Vetting {
  const findings = files.flatMap(({ path, bytes }): Finding[] => {
    const text = bytes.toString('latin1');
    const match = DECODED_AND_RUN.exec(text);
    if (!match) return [];
    const line = text.slice(0, match.index).split('\n').length;
    const reason = 'Decodes text and runs it, so what it does cannot be read here.';
    const excerpt = shorten(match[0], 160);
    return [
      { rule: 'decode-and-run', category: 'obfuscation', severity: 'serious', file: path, line, reason, excerpt },
    ];
  });
  const capabilities = {
    scripts: files.filter((file) => file.executable).map((file) => file.path),
    hosts: [],
    secrets: manifest.secrets,
    packages: manifest.install.map((installer) => installer.package),
    licence: manifest.license,
  };
  return { findings, capabilities, unscanned: [] };
}
