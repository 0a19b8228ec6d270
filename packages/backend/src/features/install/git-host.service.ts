import { Config, Inject, Singleton } from '@midwayjs/core';
import { Entity, PrimaryColumn } from 'typeorm';
import type { GitHosts } from '@skillhub/contract';
import { DEFAULT_GIT_ORIGINS, readOrigin } from '@skillhub/core';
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

  async save(typed: string[]): Promise<GitHosts> {
    const rows = [...new Set(typed.map(readOrigin))].map((origin) => ({ origin }));
    await this.database.transaction(async (manager) => {
      await manager.deleteAll(GitHostEntity);
      await this.database.insertMany(GitHostEntity, rows);
    });
    return this.list();
  }
}
