import { badUrl, refuseControlCharacters } from './source-url-error';
import type { Place } from './source-url-locate';
import { DEFAULT_GIT_ORIGINS, GITHUB, GITLAB } from './source-url-origin';

interface Target {
  ref?: string;
  refAndPath?: string[];
  path?: string;
  skill?: string;
  /** The address is a page inside the repository, where a fragment is an anchor. */
  page?: boolean;
}

export interface RepositoryPath extends Target {
  /** Relative to the origin, and still percent-encoded. */
  repository: string;
}

const FILE_PAGES = ['tree', 'blob', 'raw', 'blame', 'edit', 'src', 'commits'];
const REF_KINDS = ['branch', 'tag', 'commit'];
/** Pages that are about the whole repository. */
const OTHER_PAGES = /^(?:issues|pulls?|pull-requests|actions|wiki|releases|tags|branches|discussions|settings)$/;
const COMMIT = /^[\da-f]{7,64}$/i;

/** Finds where the repository's path ends, and what the rest points at. */
export function readPath(place: Place, query: URLSearchParams): RepositoryPath {
  const hosted = DEFAULT_GIT_ORIGINS.includes(place.origin);
  const typed = place.path.split('/').filter(Boolean);
  const skill = takeSkill(typed, place, hosted);
  const segments = typed.map(decode);
  if (segments.some((segment) => segment.split(/[/\\]/).some((part) => part === '.' || part === '..'))) {
    throw badUrl('The address has a "." or ".." segment.');
  }
  if (place.raw) segments.splice(2, 0, 'raw');

  const end = repositoryEnd(segments, place, hosted);
  const name = segments.slice(0, end);
  checkRepository(name, hosted);
  const rest = segments.slice(end).flatMap((segment) => segment.split('/').filter(Boolean));
  const target = readTarget(rest, place, query);
  const plain = !hosted && !target.page;
  const path = (plain ? typed.slice(0, end).map(encodeRest) : name.map(encodeSegment)).join('/');
  return { ...target, skill, repository: plain ? path : `${path.replace(/\.git$/i, '')}.git` };
}

export function decode(text: string): string {
  let decoded: string;
  try {
    // A percent sign that starts no escape stands for itself, as it does in a browser.
    decoded = text.replace(/(?:%[\da-f]{2})+/gi, decodeURIComponent);
  } catch {
    throw badUrl('The address has a percent-escape that is not UTF-8.', 'Copy it again from the address bar.');
  }
  refuseControlCharacters(decoded);
  return decoded;
}

const encodeSegment = (segment: string) => encodeURI(segment).replace(/[?#]/g, encodeURIComponent);
const encodeRest = (segment: string) => encodeURI(segment).replace(/%25(?=[\da-f]{2})/gi, '%');

/** Removes `@skill` from the end. On a page, and at the start of a segment, an `@` is part of a folder's name. */
function takeSkill(segments: string[], place: Place, hosted: boolean): string | undefined {
  const at = segments.findIndex((segment) => segment.includes('@', 1));
  const [, name, skill] = /^(.[^@]*)@(.*)$/.exec(segments[at] ?? '') ?? [];
  if (name === undefined || at === (hosted ? 0 : -1)) return undefined;
  const onPage = segments.slice(1, at).some((segment) => segment === '-' || FILE_PAGES.includes(segment));
  if (place.raw ? at > 1 : onPage) return undefined;
  const tail = segments.splice(at, Infinity, name).slice(1);
  return decode([skill, ...tail].join('/')).trim() || undefined;
}

function repositoryEnd(segments: string[], place: Place, hosted: boolean): number {
  if (hosted && place.origin !== GITLAB) return 2;
  // GitLab's `/-/` is never part of a name, so it outranks a subgroup that is called `src`.
  const dash = segments.indexOf('-');
  for (let end = 1; end < segments.length; end++) {
    if (end === dash || /.\.git$/i.test(segments[end - 1] ?? '')) return end;
    if (dash >= 0 || !startsPage(segments, end, hosted)) continue;
    // A repository may sit at one segment, but `owner/tree/tree/main` is one that is called `tree`.
    if (end > 1 || (!hosted && !startsPage(segments, 2, hosted))) return end;
  }
  // Without a page, nothing tells a subgroup from a folder.
  return segments.length;
}

/** Where paths have any depth, a word like `src` may as well be part of the repository's, so more must follow. */
function startsPage(segments: string[], at: number, hosted: boolean): boolean {
  const [word = '', next] = segments.slice(at, at + 2);
  if (next === undefined || /\.git$/i.test(segments.at(-1) ?? '')) return false;
  if (word === 'commit') return COMMIT.test(next);
  if (word === 'releases') return next === 'tag';
  if (word === 'src') return !hosted && (at === 2 || REF_KINDS.includes(next));
  return ['tree', 'blob', 'raw', 'blame', 'commits'].includes(word);
}

function checkRepository(name: string[], hosted: boolean): void {
  if (name.length < (hosted ? 2 : 1)) throw badUrl('The address names no repository.');
  if (name.some((part) => part.startsWith('-'))) throw badUrl("A part of the repository's name starts with a dash.");
  const valid = (part: string) => (hosted ? /^[\w.+-]+$/.test(part) : !/[/\\]/.test(part));
  if (!name.every(valid) || /^\.{0,2}\.git$/i.test(name.at(-1) ?? '')) {
    throw badUrl("The repository's name holds a space or another character that the host does not allow.");
  }
}

function readTarget(rest: string[], place: Place, query: URLSearchParams): Target {
  const marked = rest[0] === '-';
  const [word = '', ...tail] = marked ? rest.slice(1) : rest;
  const [next = '', ...more] = tail;
  if (place.shorthand && !marked && !(['tree', 'blob'].includes(word) && next))
    return { path: folderOf(rest).join('/') };

  if (/^commits?$/.test(word) && COMMIT.test(next.replace(/\.(?:patch|diff)$/, ''))) {
    return { page: true, ref: next.replace(/\.\w+$/, '') };
  }
  if (word === 'releases' && next === 'tag') return { page: true, ref: more.join('/') || undefined };
  if (marked && (word === 'tags' || word === 'releases')) return { page: true, ref: tail.join('/') || undefined };
  if (word === 'archive' && next) {
    const ref = marked ? tail.slice(0, -1) : withoutRefsPrefix(tail);
    return { page: true, ref: ref.join('/').replace(/\.(?:zip|tar\.gz)$/, '') || undefined };
  }
  if (FILE_PAGES.includes(word) && !(word === 'src' && place.origin === GITHUB)) {
    const gitea = !marked && place.origin !== GITHUB && !['tree', 'blob'].includes(word);
    const typed = gitea && REF_KINDS.includes(next) && more.length > 0;
    return readFilePage(typed ? more : withoutRefsPrefix(tail), query);
  }
  if (/^(?:pull|pulls|pull-requests|merge_requests|compare)$/.test(word) && next) {
    throw badUrl('That is a pull request or a comparison.', "Open its branch, and paste that page's address.");
  }
  if (word === 'commit') throw badUrl('The commit in the address is not a commit hash.');
  return marked || OTHER_PAGES.test(word) ? { page: true } : { path: folderOf(rest).join('/') };
}

function readFilePage([first, ...rest]: string[], query: URLSearchParams): Target {
  if (first === undefined) return { page: true };
  if (first.startsWith('-')) throw badUrl('The branch or tag starts with a dash.');
  // Bitbucket puts a commit in the path, and the branch in `at`, when the branch's name has a slash.
  const branch = COMMIT.test(first) ? query.get('at') : null;
  if (branch) return { page: true, ref: branch, path: folderOf(rest).join('/') };
  return { page: true, refAndPath: [first, ...folderOf(rest)] };
}

function withoutRefsPrefix(segments: string[]): string[] {
  const [refs, kind, ...name] = segments;
  return refs === 'refs' && (kind === 'heads' || kind === 'tags') && name.length > 0 ? name : segments;
}

function folderOf(segments: string[]): string[] {
  return segments.at(-1)?.toLowerCase() === 'skill.md' ? segments.slice(0, -1) : segments;
}
