import { readCommand } from '../source-url-command';
import { badUrl } from '../source-url-error';
import { locate } from '../source-url-locate';
import { assertAllowedOrigin } from '../source-url-origin';

const WELL_KNOWN = /\/\.well-known(?:\/.*)?$/;

function placeOf(text: string, allowedOrigins: readonly string[]) {
  const [address = ''] = readCommand(text).address.split(/[?#]/, 1);
  return locate(address, allowedOrigins);
}

/** Whether the text can only mean a site: it names the index, or has no path that could be a repository's. */
export function isSiteUrl(text: string, allowedOrigins: readonly string[]): boolean {
  const { path, shorthand } = placeOf(text, allowedOrigins);
  return !shorthand && (WELL_KNOWN.test(path) || /^\/*$/.test(path));
}

/** The base under which `/.well-known/` lies, with no query or last slash. Throws BAD_URL or HOST_NOT_ALLOWED. */
export function readSiteUrl(text: string, allowedOrigins: readonly string[]): string {
  const { origin, path, shorthand } = placeOf(text, allowedOrigins);
  if (shorthand) throw badUrl('That is not the address of a site.', 'Type one such as https://docs.example.com.');
  assertAllowedOrigin(origin, allowedOrigins);
  const { pathname } = new URL(`${origin}/${path.replace(/^\/+/, '')}`);
  return origin + pathname.replace(WELL_KNOWN, '').replace(/(?<!\/)\/+$/, '');
}
