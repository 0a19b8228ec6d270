import { readCommand } from './source-url-command';
import { badUrl, credentialsInUrl } from './source-url-error';
import { locate } from './source-url-locate';
import { assertAllowedOrigin } from './source-url-origin';
import { decode, readPath } from './source-url-path';

export { assertAllowedOrigin, DEFAULT_GIT_ORIGINS, readOrigin } from './source-url-origin';

export interface SourceUrl {
  /** The http(s) URL to fetch, with no credentials, query, fragment or trailing slash. */
  repository: string;
  origin: string;
  ref?: string;
  /** The segments after `tree/` or its like. Refs may hold slashes, so only the remote knows where the ref ends. */
  refAndPath?: string[];
  /** A folder that is known apart from any ref. */
  path?: string;
  skill?: string;
}

const MAX_CHARS = 4096;

/**
 * Reads whatever a person pastes. Throws BAD_URL or HOST_NOT_ALLOWED.
 * An error repeats no more of the text than its host, since the rest may hold a token.
 */
export function readSourceUrl(text: string, allowedOrigins: readonly string[]): SourceUrl {
  if (text.length > MAX_CHARS) throw badUrl(`The address is longer than ${MAX_CHARS} characters.`);
  const command = readCommand(text);
  const [, address = '', query = '', fragment = ''] = /^([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s.exec(command.address) ?? [];
  const place = locate(address, allowedOrigins);
  // A password with a `/`, `?` or `#` in it passes for a host, which the next error would repeat.
  if (!allowedOrigins.includes(place.origin) && /[/?#].*@[^/]*[./]/.test(command.address.replace('://', ''))) {
    throw credentialsInUrl();
  }
  assertAllowedOrigin(place.origin, allowedOrigins);

  const found = readPath(place, new URLSearchParams(query));
  // Browsers add `?tab=readme-ov-file` to a repository's front page along with a heading's anchor.
  const anchored = found.page || /(?:^|&)tab=/.test(query) || (!place.shorthand && ANCHOR.test(fragment));
  const [fragmentRef, fragmentSkill] = anchored ? [] : splitFragment(decode(fragment), place.shorthand);
  const named = found.ref ?? (found.refAndPath ? undefined : fragmentRef || command.ref);
  const ref = named?.replace(/^refs\/(?:heads|tags)\/(?=.)/, '');
  const skill = command.skill ?? found.skill ?? fragmentSkill;
  if (ref !== undefined) checkRef(ref);
  if (found.path?.startsWith('-')) throw badUrl('The folder starts with a dash.');
  return {
    repository: `${place.origin}/${found.repository}`,
    origin: place.origin,
    ...(ref ? { ref } : {}),
    ...(found.refAndPath ? { refAndPath: found.refAndPath } : {}),
    ...(found.path ? { path: found.path } : {}),
    ...(skill ? { skill } : {}),
  };
}

const ANCHOR = /^(?:readme(?:-ov-file)?|L\d+(?:-L?\d+)?)$/i;

/** `owner/repo#ref@skill`. Elsewhere an `@` is part of the ref, as in the tag `kit@1.2.0`. */
function splitFragment(fragment: string, shorthand: boolean): (string | undefined)[] {
  const match = shorthand ? /^([^@]+)@(?!v?\d+\.)([^@]+)$/.exec(fragment) : null;
  return match ? match.slice(1) : [fragment];
}

/** Git's own rules for a ref's name, and no leading dash. */
function checkRef(ref: string): void {
  if (/^[-/]|[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|(?:^|\/)\.|\.lock(?:\/|$)|[/.]$/u.test(ref)) {
    throw badUrl('The branch, tag or commit is not a name that git allows.', 'Write it as `owner/repo#main`.');
  }
}
