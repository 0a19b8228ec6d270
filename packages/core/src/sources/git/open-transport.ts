import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import type { SshCredential, Transport } from './git-route';

export interface OpenTransport {
  env: NodeJS.ProcessEnv;
  /** To be struck from whatever git prints. */
  secrets: string[];
  close(): Promise<void>;
}

const HOST_ALIAS = 'host';

/**
 * Turns a transport into git's environment, where no other user can read it. What git and ssh take only from files is
 * written to a private folder under `parent`, which `close` removes.
 */
export async function openTransport({ url, credential, proxy, ca }: Transport, parent: string): Promise<OpenTransport> {
  const ssh = credential?.kind === 'ssh' ? credential : undefined;
  const folder = ssh || ca ? await mkdtemp(join(parent, 'transport-')) : '';
  const write = async (name: string, text: string) => {
    await writeFile(join(folder, name), text, { mode: 0o600 });
    return join(folder, name);
  };
  const env: NodeJS.ProcessEnv = {};
  const secrets: string[] = [];
  const config: [key: string, value: string][] = [];

  if (credential?.kind === 'token') {
    const basic = Buffer.from(`${credential.username}:${credential.token}`).toString('base64');
    config.push([`http.${url}.extraHeader`, `Authorization: Basic ${basic}`]);
    secrets.push(basic, credential.token);
  }
  if (proxy) {
    config.push(['http.proxy', proxy]);
    // The server's own exceptions would override a proxy that was set for this very host.
    Object.assign(env, { NO_PROXY: undefined, no_proxy: undefined });
  }
  if (ca) env.GIT_SSL_CAINFO = env.GIT_PROXY_SSL_CAINFO = await write('ca.pem', [ca, ...rootCertificates].join('\n'));
  if (ssh) Object.assign(env, await sshEnvironment(ssh, write));

  env.GIT_CONFIG_COUNT = String(config.length);
  for (const [index, [key, value]] of config.entries())
    Object.assign(env, { [`GIT_CONFIG_KEY_${index}`]: key, [`GIT_CONFIG_VALUE_${index}`]: value });

  async function close() {
    if (!folder) return;
    const known = ssh && !ssh.hostKey ? await readFile(join(folder, 'known_hosts'), 'utf8').catch(() => '') : '';
    await rm(folder, { recursive: true, force: true });
    const shown = /^\S+ (\S+ \S+)/.exec(known)?.[1];
    if (shown) await ssh?.trust(shown);
  }
  return { env, secrets, close };
}

async function sshEnvironment(
  { privateKey, hostKey }: SshCredential,
  write: (name: string, text: string) => Promise<string>,
): Promise<NodeJS.ProcessEnv> {
  const quoted = (path: string) => JSON.stringify(path.replaceAll('%', '%%'));
  const settings = [
    `IdentityFile ${quoted(await write('key', privateKey))}`,
    `UserKnownHostsFile ${quoted(await write('known_hosts', hostKey && `${HOST_ALIAS} ${hostKey}\n`))}`,
    `GlobalKnownHostsFile ${devNull}`,
    `HostKeyAlias ${HOST_ALIAS}`,
    `StrictHostKeyChecking ${hostKey ? 'yes' : 'accept-new'}`,
    'UpdateHostKeys no',
    'CheckHostIP no',
    'IdentitiesOnly yes',
    'IdentityAgent none',
    'PreferredAuthentications publickey',
    'BatchMode yes',
    'LogLevel ERROR',
  ];
  return {
    GIT_ALLOW_PROTOCOL: 'ssh',
    GIT_SSH_VARIANT: 'ssh',
    // Git hands this to a shell, so it is a constant. With -F, ssh reads no other settings.
    GIT_SSH_COMMAND: 'ssh -F "$HUB_SSH_CONFIG"',
    HUB_SSH_CONFIG: await write('config', `${settings.join('\n')}\n`),
  };
}
