import type { Installer } from '@skillhub/contract';
import type { Dialects } from './dialects';
import { systemsIn } from './read-conditions';
import type { Section } from './section';
import { itemsOf, textAt, type YamlNode } from './yaml-node';

/** For each kind, the keys that may name what to install, and what that may look like: never an option or a path. */
const KINDS = new Map([
  ['node', { keys: ['package'], pattern: /^(?:@\w[\w.-]*\/)?\w[\w.-]*(?:@[\w.^~<>=*|+ -]+)?$/ }],
  ['uv', { keys: ['package'], pattern: /^[A-Za-z\d][\w.[\],<>=!~*+@ -]*$/ }],
  ['brew', { keys: ['formula', 'cask'], pattern: /^(?!.*\.\.)\w[\w.+@/-]*$/ }],
  ['go', { keys: ['module'], pattern: /^\w[\w.~+@/-]*$/ }],
  ['download', { keys: ['url'], pattern: /^https?:\/\/\S+$/i }],
]);

export function readInstallers({ metadata, openclaw }: Dialects): Installer[] {
  return [...readList(metadata, false), ...readList(openclaw, true)];
}

function readList(section: Section, alternative: boolean): Installer[] {
  const field = section.field('install');
  if (!field) return [];
  const installers = itemsOf(section.unpack(field)).map((item) => readInstaller(item, alternative));
  const bad = installers.indexOf(undefined);
  if (bad >= 0) {
    const others = installers.filter((installer) => !installer).length - 1;
    section.report.add('warning', {
      code: 'FIELD_IGNORED',
      message: `Entry ${bad + 1} of "${field.path}"${others ? `, like ${others} more,` : ''} is ignored, because its kind or package is missing or not valid.`,
      fix: 'Give it a `kind` (node, uv, brew, go or download) and a plain `package`, `formula`, `module` or `url`.',
      line: field.line,
    });
  }
  return installers.filter((installer) => installer !== undefined);
}

function readInstaller(item: YamlNode, alternative: boolean): Installer | undefined {
  const kind = (textAt(item, 'kind') ?? textAt(item, 'type') ?? '').toLowerCase();
  const rule = KINDS.get(kind);
  const target = rule?.keys.map((key) => textAt(item, key)).find(Boolean);
  if (!target || !rule?.pattern.test(target)) return undefined;
  const digest = kind === 'download' ? textAt(item, 'sha256') : undefined;
  if (digest !== undefined && !/^[\da-f]{64}$/i.test(digest)) return undefined;
  const label = textAt(item, 'label');
  const [programs, os] = [wordsAt(item, 'bins'), systemsIn(wordsAt(item, 'os'))];
  return {
    kind,
    package: target,
    ...(label && { label }),
    ...(programs.length > 0 && { programs }),
    ...(os && { os }),
    alternative,
  };
}

function wordsAt(item: YamlNode, key: string): string[] {
  const node = item.kind === 'map' ? item.fields.get(key)?.node : undefined;
  return (node ? itemsOf(node) : []).flatMap((word) => (word.kind === 'scalar' && word.text.match(/[^\s,]+/g)) || []);
}
