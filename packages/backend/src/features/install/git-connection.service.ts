import { join } from 'node:path';
import { Config, Inject, Singleton } from '@midwayjs/core';
import { IsNull } from 'typeorm';
import { HubError, type GitConnection, type GitConnectionForm } from '@skillhub/contract';
import { inScope, keyFingerprint, readScope, type GitRoute } from '@skillhub/core';
import { ACTORS, AuditLog } from '../../platform/audit-log';
import { Database } from '../../platform/database/database';
import { SecretBox } from '../../platform/secret-box';
import type { Settings } from '../../platform/settings';
import { describeChange, readConnectionForm } from './connection-form';
import { blankConnection, GitConnectionEntity } from './git-connection.entity';
import { GitHostService } from './git-host.service';

/** For each git host, or path on one: its token or SSH key, its proxy, its mirror and its CA. */
@Singleton()
export class GitConnectionService {
  @Inject() private database!: Database;
  @Inject() private secrets!: SecretBox;
  @Inject() private hosts!: GitHostService;
  @Inject() private audit!: AuditLog;
  @Config('hub') private settings!: Settings;

  async list(): Promise<GitConnection[]> {
    return (await this.rows()).map(describe);
  }

  /** Also allows the host, since nothing else could be meant. */
  async save(form: GitConnectionForm, actor: string): Promise<GitConnection> {
    const scope = readScope(form.scope);
    const seal = (secret: string) => this.secrets.seal(secret);
    const changes = await readConnectionForm(form, seal, join(this.settings.home, 'cache', 'git'));
    return this.database.transaction(async (manager) => {
      const rows = await this.rows();
      const existing = rows.find((row) => row.scope === scope);
      if (existing && form.isNew)
        throw new HubError('NAME_TAKEN', `There is already a connection for ${scope}.`, { hint: 'Edit that one.' });
      const before = existing ?? blankConnection(scope);
      const row = { ...before, ...changes };
      if (row.sealedKey) row.sshAddress ||= `git@${new URL(scope).hostname}`;
      // A pin is for one server, and another connection to that server may have it already.
      if (row.sshAddress !== before.sshAddress && !changes.hostKey)
        row.hostKey = rows.find(({ sshAddress, hostKey }) => hostKey && sshAddress === row.sshAddress)?.hostKey ?? null;
      await manager.save(GitConnectionEntity, row);
      await this.hosts.allow(new URL(scope).origin, actor);
      await this.audit.record(actor, [
        { action: 'git-connection.save', subject: scope, detail: describeChange(before, row) },
      ]);
      return describe(row);
    });
  }

  async remove(typed: string, actor: string): Promise<void> {
    const scope = readScope(typed);
    await this.database.transaction(async (manager) => {
      if (!(await manager.existsBy(GitConnectionEntity, { scope })))
        throw new HubError('NOT_FOUND', `There is no connection for ${scope}.`);
      await manager.delete(GitConnectionEntity, { scope });
      await this.audit.record(actor, [{ action: 'git-connection.delete', subject: scope }]);
    });
  }

  /** Each setting comes from the narrowest connection that has it. */
  async routeTo(repository: string): Promise<GitRoute> {
    const rows = (await this.rows()).filter(({ scope }) => inScope(scope, repository)).reverse();
    const holder = rows.find(({ sealedToken, sealedKey }) => sealedToken ?? sealedKey);
    const mirrored = rows.find(({ mirror }) => mirror);
    const proxy = rows.find(({ sealedProxy }) => sealedProxy)?.sealedProxy;
    // A credential for a narrower path marks it as private, so a mirror is not even told its name.
    const isPrivate = holder && mirrored && holder.scope.length > mirrored.scope.length;
    return {
      credential: holder && this.credentialOf(holder),
      mirror: isPrivate ? undefined : mirrored?.mirror,
      proxy: proxy ? this.secrets.open(proxy) : undefined,
      ca: rows.find(({ ca }) => ca)?.ca,
    };
  }

  private credentialOf({
    scope,
    sealedToken,
    sealedKey,
    username,
    sshAddress,
    hostKey,
  }: GitConnectionEntity): GitRoute['credential'] {
    const secret = this.secrets.open(sealedToken ?? sealedKey ?? '');
    if (sealedToken) return { kind: 'token', scope, token: secret, username: username || tokenUser(scope) };
    const credential = {
      kind: 'ssh' as const,
      scope,
      address: sshAddress,
      privateKey: secret,
      hostKey: hostKey ?? '',
      trust: async (shown: string) => {
        credential.hostKey = shown;
        await this.pin(scope, sshAddress, shown);
      },
    };
    return credential;
  }

  private pin(scope: string, sshAddress: string, hostKey: string): Promise<void> {
    return this.database.transaction(async (manager) => {
      const unpinned = { scope, sshAddress, hostKey: IsNull() };
      if (!(await manager.existsBy(GitConnectionEntity, unpinned))) return;
      await manager.update(GitConnectionEntity, unpinned, { hostKey });
      const detail = `${sshAddress} showed ${keyFingerprint(hostKey)}`;
      await this.audit.record(ACTORS.server, [{ action: 'git-connection.pin', subject: scope, detail }]);
    });
  }

  /** A scope sorts before those within it. */
  private rows(): Promise<GitConnectionEntity[]> {
    return this.database.run((manager) => manager.find(GitConnectionEntity, { order: { scope: 'ASC' } }));
  }
}

/** The user name that each forge expects beside a bare token. */
function tokenUser(scope: string): string {
  const { hostname } = new URL(scope);
  return hostname === 'github.com' ? 'x-access-token' : hostname === 'bitbucket.org' ? 'x-token-auth' : 'oauth2';
}

function describe(row: GitConnectionEntity): GitConnection {
  const { scope, username, publicKey, sshAddress, hostKey, proxy, mirror, ca } = row;
  return {
    scope,
    credential: row.sealedToken ? 'token' : row.sealedKey ? 'ssh' : 'none',
    username,
    publicKey,
    sshAddress,
    hostKey: hostKey ?? '',
    hostKeyFingerprint: hostKey ? keyFingerprint(hostKey) : '',
    proxy,
    mirror,
    ca,
  };
}
