import { X509Certificate } from 'node:crypto';
import { HubError } from '@skillhub/contract';
import { readOrigin } from '../source-url-origin';

const MAX_SCOPE_CHARS = 500;

// No error here repeats what was typed, which may be a secret in the wrong field.
const invalid = (message: string, hint: string) => new HubError('VALIDATION', message, { hint });

/** An origin, with the path of a group or a repository if one was typed. */
export function readScope(text: string): string {
  const origin = readOrigin(text);
  const typed = text.trim().replace(/^(?:[^:/]+:\/\/)?[^/?#]*/, '');
  const path = new URL(`${origin}${typed}`).pathname.replace(/\/+/g, '/').replace(/(?:\.git)?\/?$/i, '');
  if ((origin + path).length <= MAX_SCOPE_CHARS) return origin + path.toLowerCase();
  throw invalid(`The address is longer than ${MAX_SCOPE_CHARS} characters.`, "Give the host, or a group's path.");
}

export function readToken(text: string): string {
  if (!/\p{Cc}/u.test(text)) return text;
  throw invalid('The token holds a line break or a control character.', 'Paste the token alone.');
}

export function readUsername(text: string): string {
  if (!/[\p{Cc}:]/u.test(text)) return text;
  throw invalid('The user name holds a colon or a control character.', 'Put the token in its own field.');
}

export function readSshAddress(text: string): string {
  const form = /^(?:ssh:\/\/)?(?:(\w[\w.-]*)@)?(\w[\w.-]*|\[[\da-f:]+\])(?::(\d{1,5}))?\/?$/i;
  const [, user = 'git', host, port] = form.exec(text) ?? [];
  if (host && Number(port ?? 22) <= 65535) return `${user}@${host}${port ? `:${port}` : ''}`;
  throw invalid('The SSH address is not valid.', 'Write it as git@git.corp.example, or git@git.corp.example:2222.');
}

export function readProxy(text: string): string {
  const full = text.includes('://') ? text : `http://${text}`;
  const url = URL.canParse(full) && !/\s/.test(full) ? new URL(full) : undefined;
  if (
    !url?.host ||
    !/^(?:https?|socks(?:4a?|5h?)):$/.test(url.protocol) ||
    url.pathname.length > 1 ||
    url.search ||
    url.hash
  )
    throw invalid(
      'The proxy is not valid.',
      'Write it as http://user:password@proxy.corp.example:3128, or socks5h://….',
    );
  // `URL` drops port 80, and curl would then assume 1080.
  const port = url.protocol === 'http:' && !url.port ? ':80' : '';
  const login = url.username && `${url.username}:${url.password}@`;
  return `${url.protocol}//${login}${url.host}${port}`;
}

export const withoutLogin = (proxy: string): string => proxy.replace(/\/\/.*@/, '//');

export function readMirror(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash))
    return url.origin + url.pathname.replace(/\/+$/, '');
  throw invalid(
    'The mirror must be an http or https URL with no password or query.',
    "Give what comes before a repository's path, such as https://mirror.corp.example/github.",
  );
}

/** Only the certificates are kept, so a private key that is pasted along with them is never stored. */
export function readCertificates(text: string): string {
  const blocks = text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [text];
  try {
    return blocks.map((block) => new X509Certificate(block).toString()).join('');
  } catch {
    throw invalid('That is not a PEM certificate.', 'Paste it from its BEGIN CERTIFICATE line to its END line.');
  }
}
