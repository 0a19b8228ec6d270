import { Config, Inject, Singleton } from '@midwayjs/core';
import { Entity, PrimaryColumn } from 'typeorm';
import type { GitHosts } from '@skillhub/contract';
import { DEFAULT_GIT_ORIGINS, readOrigin } from '@skillhub/core';
import { AuditLog } from '../../platform/audit-log';
import { Database } from '../../platform/database/database';
import type { Settings } from '../../platform/settings';

@Entity('netaclaw_git_host')
export class GitHostEntity {
  @PrimaryColumn('varchar') origin!: string;
}

/** The origins that skills may be fetched from. */
@Singleton()
export class GitHostService {
  @Inject() private database!: Database;
  @Inject() private audit!: AuditLog;
  @Config('hub') private settings!: Settings;

  async list(): Promise<GitHosts> {
    const rows = await this.database.run((manager) => manager.find(GitHostEntity, { order: { origin: 'ASC' } }));
    return {
      builtIn: [...DEFAULT_GIT_ORIGINS],
      fromEnvironment: this.settings.gitHosts,
      added: rows.map((row) => row.origin),
    };
  }

  async allowed(): Promise<string[]> {
    return Object.values(await this.list()).flat();
  }

  save(typed: string[], actor: string): Promise<GitHosts> {
    const origins = [...new Set(typed.map(readOrigin))];
    return this.database.transaction(async (manager) => {
      const { added: before } = await this.list();
      await manager.deleteAll(GitHostEntity);
      await this.database.insertMany(
        GitHostEntity,
        origins.map((origin) => ({ origin })),
      );
      const only = (these: string[], not: string[], action: string) =>
        these.filter((origin) => !not.includes(origin)).map((subject) => ({ action, subject }));
      await this.audit.record(actor, [
        ...only(origins, before, 'git-host.add'),
        ...only(before, origins, 'git-host.remove'),
      ]);
      return this.list();
    });
  }

  async allow(origin: string, actor: string): Promise<void> {
    if (!(await this.allowed()).includes(origin)) await this.save([...(await this.list()).added, origin], actor);
  }
}
