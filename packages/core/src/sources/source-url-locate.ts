import { badUrl, credentialsInUrl, otherScheme } from './source-url-error';
import { DEFAULT_GIT_ORIGINS, GITHUB, originOf, parseHost } from './source-url-origin';

export interface Place {
  origin: string;
  /** As typed. `URL` would resolve `..` segments before they could be refused. */
  path: string;
  /** `owner/repo` or `github:owner/repo`. */
  shorthand: boolean;
  /** GitHub's host for raw files, whose paths have no `blob`. */
  raw?: boolean;
}

const SCHEME = /^(?:git\+)?([a-z][a-z\d+.-]*):\/\/([^/]*)(.*)$/i;
const SSH_ALIASES = new Map([
  ['ssh.github.com', 'github.com'],
  ['altssh.gitlab.com', 'gitlab.com'],
  ['altssh.bitbucket.org', 'bitbucket.org'],
]);

/** Splits an address, without its query and fragment, into an http(s) origin and a path. */
export function locate(address: string, allowed: readonly string[]): Place {
  if (address === '') throw badUrl('The address is empty.');
  if (address.startsWith('-')) throw badUrl('The address starts with a dash.');
  if (/^(?:[/\\~.]|[a-z]:[/\\]|file:)/i.test(address)) {
    throw badUrl('That is a path on a disk, not a git host.', "Put the folder in the hub's skills folder instead.");
  }
  if (address.includes('\\')) throw badUrl('The address holds a backslash.');

  const [, scheme, authority = '', path = ''] = SCHEME.exec(address) ?? [];
  if (scheme !== undefined) {
    if (/^https?$/i.test(scheme)) return onWeb(parseHost(scheme, authority), path);
    if (!/^ssh$/i.test(scheme)) throw otherScheme();
    // npm writes `git+ssh://git@host:owner/repo`.
    const [, host = '', owner = ''] = /^(?:[\w.-]+@)?(.*?)(?::(?!\d*$)([^:@\]]*))?$/.exec(authority) ?? [];
    return overSsh(host, `${owner}${path}`, allowed);
  }

  const [, forge, rest = ''] = /^(github|gitlab|gitee|bitbucket|codeberg):(.*)$/i.exec(address) ?? [];
  const origin = forge && DEFAULT_GIT_ORIGINS.find((known) => known.includes(`/${forge.toLowerCase()}.`));
  if (origin) return { origin, path: rest, shorthand: true };

  const [first = ''] = address.split('/', 1);
  const [, user, sshHost, sshPath = ''] = /^([\w.-]+@)?(\[[\da-f:]+\]|[\w.-]+):(?!:)(.*)$/i.exec(address) ?? [];
  if (sshHost && (user || (sshHost.includes('.') && !/:\d+$|@/.test(first)))) return overSsh(sshHost, sshPath, allowed);
  if (first.startsWith('git@') && first.includes('.'))
    return overSsh(first.slice(4), address.slice(first.length), allowed);
  if (first.includes('@') && /[.:]/.test(first)) throw credentialsInUrl();
  if (first.includes(':') && !/^(?:\[[\da-f:]+\](?::\d+)?|[^:]+:\d+)$/i.test(first)) throw otherScheme();

  // GitHub's owners have no dot in their names.
  const listed = allowed.filter((known) => known.endsWith(`://${first.toLowerCase()}`));
  if (!/[.:]|^localhost$/i.test(first) && listed.length === 0)
    return { origin: GITHUB, path: address, shorthand: true };
  const plainOnly = listed.length > 0 && listed.every((known) => known.startsWith('http:'));
  return onWeb(parseHost(plainOnly ? 'http' : 'https', first), address.slice(first.length));
}

function onWeb(url: URL, path: string): Place {
  if (url.host === 'raw.githubusercontent.com') return { origin: GITHUB, path, shorthand: false, raw: true };
  return { origin: originOf(url), path, shorthand: false };
}

/** An SSH port says nothing about the web port, so the host's name alone picks the origin. */
function overSsh(host: string, path: string, allowed: readonly string[]): Place {
  const { hostname } = parseHost('https', host);
  const name = SSH_ALIASES.get(hostname) ?? hostname;
  const origins = allowed.filter((origin) => URL.canParse(origin) && new URL(origin).hostname === name);
  const origin = [`https://${name}`, ...origins.filter((known) => known.startsWith('https:')), ...origins].find(
    (known) => origins.includes(known),
  );
  return { origin: origin ?? `https://${name}`, path, shorthand: false };
}
