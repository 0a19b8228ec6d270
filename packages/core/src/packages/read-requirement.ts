import type { Installer } from '@skillhub/contract';

/** A name in a registry, and which of its versions will do. Nothing in it can be read as a path, a URL or an option. */
export interface Requirement {
  name: string;
  /** What follows the name for uv, extras included; a dependency's value for npm. */
  range: string;
}

/** Both managers take a word with such an ending for a file. Older npm lets any character stand for the second dot. */
const ARCHIVE = /\.(?:whl|zip|t[gblx]z|tbz2|tar(?:.(?:gz|bz2|xz|lz|lzma|zst))?)$/i;

const NODE = /^((?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*)(?:@ *([\w*^~<>=][\w.*^~<>=|+ -]*))?$/i;

const PYTHON = /^([a-z\d](?:[\w.-]*[a-z\d])?) *(\[[\w., -]*\])?([ @<>=!~].*)?$/i;
const CLAUSE = /^(?:[<>]=?|[=!~]=)v?\d[\w.!+*-]*$/;

/** Undefined for anything but a registry's name with a range. */
export function readRequirement(installer: Pick<Installer, 'kind' | 'package'>): Requirement | undefined {
  const text = installer.package.trim();
  if (ARCHIVE.test(text)) return undefined;
  return installer.kind === 'node' ? readNode(text) : readPython(text);
}

function readNode(text: string): Requirement | undefined {
  const [, name, range = 'latest'] = NODE.exec(text) ?? [];
  return name ? { name, range } : undefined;
}

function readPython(text: string): Requirement | undefined {
  const [, name, extras = '', rest = ''] = PYTHON.exec(text) ?? [];
  if (!name) return undefined;
  // `ruff@0.5` is how uv's own tool commands spell `ruff==0.5`. With spaces, `@` is PEP 508's, and leads to a URL.
  const written = rest === '@latest' ? '' : rest.replace(/^@(?=v?\d)/, '==');
  const clauses = written ? written.split(',').map((clause) => clause.trim().replace(/(?<=[<>=]) +/, '')) : [];
  if (!clauses.every((clause) => CLAUSE.test(clause))) return undefined;
  return { name: name.toLowerCase().replace(/[._-]+/g, '-'), range: extras.replaceAll(' ', '') + clauses.join() };
}
