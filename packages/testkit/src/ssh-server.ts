import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './find-program';
import { scratchFolder } from './scratch';

/** OpenSSH's own sshd on loopback, one for each connection. It lets in the keys that it is given, and runs only git. */
export class SshServer {
  /** `user@127.0.0.1:port` */
  address = '';
  /** Its public key. */
  hostKey = '';
  private readonly folder = scratchFolder();
  private readonly server = createServer({ pauseOnConnect: true }, (socket) => {
    const args = ['-i', '-f', join(this.folder, 'config')];
    spawn(findProgram('sshd') ?? 'sshd', args, { stdio: [socket, socket, 'ignore'] }).on('spawn', () =>
      socket.destroy(),
    );
  });

  /** `home` is where a relative path leads. */
  static async start(home: string): Promise<SshServer> {
    const host = new SshServer();
    const { uid, username } = userInfo();
    // As root, sshd insists on the folder that its service would make.
    if (uid === 0) mkdirSync('/run/sshd', { recursive: true });
    const settings = [
      `HostKey ${join(host.folder, 'host')}`,
      `AuthorizedKeysFile ${join(host.folder, 'authorized')}`,
      'AuthenticationMethods publickey',
      'StrictModes no',
      'DisableForwarding yes',
      'AcceptEnv GIT_PROTOCOL',
      `ForceCommand HOME=${home} git -c uploadpack.allowFilter=true shell -c "$SSH_ORIGINAL_COMMAND"`,
    ];
    writeFileSync(join(host.folder, 'config'), `${settings.join('\n')}\n`);
    host.changeHostKey();
    await once(host.server.listen(0, '127.0.0.1'), 'listening');
    host.address = `${username}@127.0.0.1:${(host.server.address() as AddressInfo).port}`;
    return host;
  }

  static keyPair(passphrase = ''): Record<'privateKey' | 'publicKey' | 'fingerprint', string> {
    const file = join(scratchFolder(), 'key');
    const keygen = (...args: string[]) => execFileSync('ssh-keygen', [...args, '-f', file], { encoding: 'utf8' });
    keygen('-q', '-t', 'ed25519', '-N', passphrase, '-C', 'test');
    const [privateKey, publicKey] = [readFileSync(file, 'utf8'), readFileSync(`${file}.pub`, 'utf8').trim()];
    return { privateKey, publicKey, fingerprint: keygen('-l').split(' ')[1] ?? '' };
  }

  authorize(...publicKeys: string[]): void {
    writeFileSync(join(this.folder, 'authorized'), publicKeys.join('\n'));
  }

  /** Gives the new key's fingerprint. */
  changeHostKey(): string {
    const { privateKey, publicKey, fingerprint } = SshServer.keyPair();
    rmSync(join(this.folder, 'host'), { force: true });
    writeFileSync(join(this.folder, 'host'), privateKey, { mode: 0o600 });
    this.hostKey = publicKey;
    return fingerprint;
  }

  stop(): void {
    this.server.close();
  }
}
