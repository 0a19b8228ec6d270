import { HubError, type GitConnectionForm } from '@skillhub/contract';
import {
  keyFingerprint,
  makeKeyPair,
  readCertificates,
  readHostKey,
  readMirror,
  readProxy,
  readSshAddress,
  readToken,
  readUsername,
  withoutLogin,
} from '@skillhub/core';
import type { GitConnectionEntity } from './git-connection.entity';

const NO_KEY = { sealedKey: null, publicKey: '' };

/** The columns that a form changes, checked and sealed. `scratch` is where ssh-keygen may work. */
export async function readConnectionForm(
  form: GitConnectionForm,
  seal: (secret: string) => string,
  scratch: string,
): Promise<Partial<GitConnectionEntity>> {
  const read = (typed: string | undefined, check: (text: string) => string) => typed?.trim() && check(typed.trim());
  const [token, proxy] = [read(form.token, readToken), read(form.proxy, readProxy)];
  const [hostKey, privateKey] = [read(form.hostKey, readHostKey), form.privateKey?.trim()];
  if ([token, privateKey, form.generateKey].filter(Boolean).length > 1)
    throw new HubError('VALIDATION', 'Give only one of "token", "privateKey" and "generateKey".');

  const plain = {
    username: read(form.username, readUsername),
    sshAddress: read(form.sshAddress, readSshAddress),
    mirror: read(form.mirror, readMirror),
    ca: read(form.ca, readCertificates),
  };
  const pair = privateKey || form.generateKey ? await makeKeyPair(scratch, privateKey || undefined) : undefined;
  return {
    ...Object.fromEntries(Object.entries(plain).filter(([, value]) => value !== undefined)),
    ...(hostKey !== undefined && { hostKey: hostKey || null }),
    ...(proxy !== undefined && { proxy: withoutLogin(proxy), sealedProxy: proxy ? seal(proxy) : null }),
    ...(privateKey === '' && NO_KEY),
    ...(token === '' && { sealedToken: null }),
    ...(token && { sealedToken: seal(token), ...NO_KEY }),
    ...(pair && { sealedToken: null, sealedKey: seal(pair.privateKey), publicKey: pair.publicKey }),
  };
}

/** For the audit log: which settings changed, with no secret. */
export function describeChange(before: GitConnectionEntity, after: GitConnectionEntity): string {
  const shown: [column: keyof GitConnectionEntity, label: string, value?: string][] = [
    ['sealedToken', 'token'],
    // Some forges take the token as the user name.
    ['username', 'user name'],
    ['sealedKey', 'SSH key', keyFingerprint(after.publicKey)],
    ['sshAddress', 'SSH address', after.sshAddress],
    ['hostKey', 'host key', keyFingerprint(after.hostKey ?? '')],
    ['sealedProxy', 'proxy', after.proxy],
    ['mirror', 'mirror', after.mirror],
    ['ca', 'CA'],
  ];
  return shown
    .filter(([column]) => before[column] !== after[column])
    .map(([column, label, value]) => `${label} ${after[column] ? `set${value ? ` to ${value}` : ''}` : 'removed'}`)
    .join(', ');
}
