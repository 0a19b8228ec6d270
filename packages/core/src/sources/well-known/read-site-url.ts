import { readCommand } from '../source-url-command';
import { badUrl } from '../source-url-error';
import { locate } from '../source-url-locate';
import { assertAllowedOrigin, DEFAULT_GIT_ORIGINS } from '../source-url-origin';

const WELL_KNOWN = /\/\.well-known(?:\/.*)?$/;
/** Where a forge shows a repository's files, which may have a `.well-known` folder too. */
const FILE_PAGE = /\/(?:tree|blob|raw|src)\//;
const ONLY_GIT = /^(?:git\+|ssh:|[\w.-]+@)|\.git(?:[/@]|$)/i;

function placeOf(text: string, allowedOrigins: readonly string[]) {
  const [address = ''] = readCommand(text).address.split(/[?#]/, 1);
  return { address, ...locate(address, allowedOrigins) };
}

/** Gives nothing where only the host can tell, as for `https://example.com/docs`. */
export function kindOfUrl(text: string, allowedOrigins: readonly string[]): 'git' | 'well-known' | undefined {
  const { address, origin, path } = placeOf(text, allowedOrigins);
  if (DEFAULT_GIT_ORIGINS.includes(origin) || ONLY_GIT.test(address)) return 'git';
  return /^\/*$/.test(path) || (WELL_KNOWN.test(path) && !FILE_PAGE.test(path)) ? 'well-known' : undefined;
}

/** The base under which `/.well-known/` lies, with no query or last slash. Throws BAD_URL or HOST_NOT_ALLOWED. */
export function readSiteUrl(text: string, allowedOrigins: readonly string[]): string {
  const { origin, path, shorthand } = placeOf(text, allowedOrigins);
  if (shorthand) throw badUrl('That is not the address of a site.', 'Type one such as https://docs.example.com.');
  assertAllowedOrigin(origin, allowedOrigins);
  const { pathname } = new URL(`${origin}/${path.replace(/^\/+/, '')}`);
  return origin + pathname.replace(WELL_KNOWN, '').replace(/(?<!\/)\/+$/, '');
}
