import { HubError } from '@skillhub/contract';
import { badUrl, credentialsInUrl, otherScheme, refuseControlCharacters } from './source-url-error';

export const GITHUB = 'https://github.com';
export const GITLAB = 'https://gitlab.com';
export const DEFAULT_GIT_ORIGINS: readonly string[] = [
  GITHUB,
  GITLAB,
  'https://gitee.com',
  'https://bitbucket.org',
  'https://codeberg.org',
];

export const sourceOfOrigin = (origin: string) => (origin === GITHUB ? 'github' : 'git');

/** Scheme, host and port must all match. Also guards redirects. */
export function assertAllowedOrigin(url: string, allowedOrigins: readonly string[]): void {
  if (!URL.canParse(url)) throw badUrl('The address is not a URL.');
  const { protocol, username, password, origin } = new URL(url);
  if (protocol !== 'http:' && protocol !== 'https:') throw otherScheme();
  if (username || password) throw credentialsInUrl();
  if (allowedOrigins.includes(origin)) return;
  throw new HubError('HOST_NOT_ALLOWED', `${origin} is not an allowed git host.`, {
    hint: `An admin can add it to the allowed hosts. Allowed now: ${allowedOrigins.join(', ') || 'none'}.`,
    data: { origin },
  });
}

/** An admin's entry as an origin. It is https unless it says otherwise, and any path is dropped. */
export function readOrigin(text: string): string {
  const entry = text.trim();
  refuseControlCharacters(entry);
  const [, scheme = 'https', authority = '', rest = ''] = /^(?:([^:/]+):\/\/)?([^/?#\\]*)(.*)$/.exec(entry) ?? [];
  if (rest.includes('@')) throw credentialsInUrl();
  if (!/^https?$/i.test(scheme) || /^(?:https?)?$|[*]|:$/i.test(authority)) {
    throw badUrl(
      'That is not the address of one git host.',
      'Type a host such as git.example.com, or http://git.example.com:3000. Wildcards are not supported.',
    );
  }
  return originOf(parseHost(scheme, authority));
}

export function parseHost(scheme: string, authority: string): URL {
  if (authority.includes('@')) throw credentialsInUrl();
  const text = `${scheme}://${authority}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^(?:\[[\da-f:]+\]|\w[\w.-]*)$/.test(url.hostname)) throw badUrl('The host or its port is not valid.');
  return url;
}

/** The default forges redirect `http://` and `www.` to one origin. Of other hosts nothing is assumed. */
export function originOf(url: URL): string {
  const usual = `https://${url.host.replace(/^www\./, '')}`;
  return DEFAULT_GIT_ORIGINS.includes(usual) ? usual : url.origin;
}
