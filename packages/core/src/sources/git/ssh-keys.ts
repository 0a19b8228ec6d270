import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { HubError } from '@skillhub/contract';

export interface KeyPair {
  privateKey: string;
  publicKey: string;
}

const KEYGEN_MS = 10_000;

/** The pair of a pasted private key, or else a new Ed25519 pair. ssh-keygen works in a private folder under `parent`. */
export async function makeKeyPair(parent: string, pasted?: string): Promise<KeyPair> {
  await mkdir(parent, { recursive: true });
  const cwd = await mkdtemp(join(parent, 'key-'));
  const keygen = (...args: string[]) =>
    promisify(execFile)('ssh-keygen', [...args, '-f', 'key'], {
      cwd,
      env: { PATH: process.env.PATH },
      timeout: KEYGEN_MS,
    });
  try {
    if (pasted === undefined) await keygen('-q', '-t', 'ed25519', '-N', '', '-C', 'skillhub');
    // OpenSSH takes neither CRLF nor a key without its last line break, and a paste often has both.
    else await writeFile(join(cwd, 'key'), `${pasted.trim().replace(/\s*\n[ \t]*/g, '\n')}\n`, { mode: 0o600 });
    const { stdout } = await keygen('-y', '-P', '');
    return { publicKey: stdout.trim(), privateKey: await readFile(join(cwd, 'key'), 'utf8') };
  } catch (error) {
    const { code, stderr = '' } = error as { code?: unknown; stderr?: string };
    if (code === 'ENOENT') throw sshMissing();
    if (pasted === undefined) throw error;
    throw new HubError(
      'VALIDATION',
      /passphrase/.test(stderr) ? 'The private key has a passphrase.' : 'That is not an SSH private key.',
      { hint: 'Paste a key without a passphrase, from its BEGIN line to its END line, or let the hub generate one.' },
    );
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

export const sshMissing = () =>
  new HubError('GIT_FAILED', 'OpenSSH could not be run.', { hint: 'Install the OpenSSH client on the server.' });

/** `<type> <base64>`, from a line of known_hosts, of ssh-keyscan or of a .pub file. */
export function readHostKey(text: string): string {
  const [, type, body = ''] = /(?:^|\s)(ssh-(?:ed25519|rsa)|ecdsa-sha2-nistp\d+) +(AAAA[\w+/]+=*)/.exec(text) ?? [];
  if (type && Buffer.from(body, 'base64').includes(type)) return `${type} ${body}`;
  throw new HubError('VALIDATION', 'That is not an SSH host key.', {
    hint: 'Paste a line that ssh-keyscan prints, such as "ssh-ed25519 AAAA…". A fingerprint is not enough.',
  });
}

/** As `ssh-keygen -l` prints it. */
export function keyFingerprint(key: string): string {
  const blob = Buffer.from(key.split(' ')[1] ?? '', 'base64');
  return `SHA256:${createHash('sha256').update(blob).digest('base64').replace(/=+$/, '')}`;
}
