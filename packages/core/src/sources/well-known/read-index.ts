import { HubError, LIMITS } from '@skillhub/contract';
import { shorten } from '../../prompt/render-catalogue';
import { entryAmong, isSafePath } from '../../tree/paths';

/** Version 0.2.0 gives one artifact with its digest. Version 0.1.0 lists files, and has no digests. */
export type IndexEntry = { name: string } & (
  { url: string; digest: string } | { files: { path: string; url: string }[]; digest?: undefined }
);

export interface SiteIndex {
  entries: IndexEntry[];
  /** Why each of the others cannot be fetched, by name. */
  refused: Map<string, HubError>;
}

type Fields = Partial<Record<string, unknown>>;

const SCHEMA = /^https:\/\/schemas\.agentskills\.io\/discovery\/([\d.]+)\/schema\.json$/;
const NAME = /^[a-z\d-]{1,64}$/;
const DIGEST = /^sha256:([\da-f]{64})$/i;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? value : {});
const quote = (value: unknown) => shorten(JSON.stringify(value ?? null), 80);
export const badIndex = (message: string) => new HubError('BAD_INDEX', message, { hint: "Tell the site's owner." });

/** Reads a parsed `index.json` that was served at `url`. One bad entry costs no other. */
export function readIndex(json: unknown, url: string): SiteIndex {
  const { $schema, version, skills } = fieldsOf(json);
  if (!Array.isArray(skills)) throw badIndex('The index has no list of "skills".');
  // A draft of 0.2.0 had `version` in place of `$schema`.
  const declared = typeof $schema === 'string' ? (SCHEMA.exec($schema)?.[1] ?? $schema) : version;
  if (declared !== undefined && !(typeof declared === 'string' && /^0\.[12]\.\d+$/.test(declared)))
    throw badIndex(`The index is of version ${quote(declared)}, and this hub reads 0.1.0 and 0.2.0.`);
  if (skills.length > LIMITS.sourceSkills)
    throw new HubError('TOO_LARGE', `The index lists ${skills.length} skills; the limit is ${LIMITS.sourceSkills}.`);

  const [entries, refused] = [new Map<string, IndexEntry>(), new Map<string, HubError>()];
  for (const fields of skills.map(fieldsOf)) {
    const { name } = fields;
    if (typeof name !== 'string' || !NAME.test(name)) {
      refused.set(quote(name), badIndex('Its name is not 1 to 64 of a-z, 0-9 and the hyphen.'));
      continue;
    }
    const listsFiles = declared === undefined ? 'files' in fields && !('digest' in fields) : declared.startsWith('0.1');
    const entry = listsFiles ? readFiles(name, fields, url) : readArtifact(name, fields, url);
    if (entries.delete(name) || refused.has(name)) refused.set(name, badIndex('The index lists it more than once.'));
    else if (typeof entry === 'string') refused.set(name, badIndex(entry));
    else entries.set(name, entry);
  }
  return { entries: [...entries.values()], refused };
}

function readArtifact(name: string, { type, url, digest }: Fields, base: string): IndexEntry | string {
  if (type !== 'archive' && type !== 'skill-md') return `Its type is ${quote(type)}, not "archive" or "skill-md".`;
  const hex = typeof digest === 'string' && DIGEST.exec(digest)?.[1];
  if (!hex) return 'It has no digest of the form sha256:<64 hex digits>.';
  const target = typeof url === 'string' && url && URL.parse(url, base);
  return target ? { name, url: target.href, digest: hex.toLowerCase() } : 'It has no URL.';
}

function readFiles(name: string, { files }: Fields, base: string): IndexEntry | string {
  const isPath = (path: unknown): path is string =>
    typeof path === 'string' && isSafePath(path) && !/\p{Cs}/u.test(path);
  if (!Array.isArray(files) || !files.every(isPath)) return 'Its "files" are not all paths inside the skill.';
  if (files.length > LIMITS.skillFiles) return `It has ${files.length} files; the limit is ${LIMITS.skillFiles}.`;
  const listed = [...new Set(files)].map((path) => ({
    path,
    url: new URL([name, ...path.split('/')].map(encodeURIComponent).join('/'), base).href,
  }));
  return entryAmong(listed) ? { name, files: listed } : 'Its "files" have no SKILL.md.';
}
