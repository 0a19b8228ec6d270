import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type SkillFile } from '@skillhub/contract';
import type { FileContent } from '@skillhub/core';
import { Database } from '../../platform/database/database';
import { BlobTable } from './blob-table';
import { BlobEntity, RevisionEntity } from './skill.entities';

/** File contents by SHA-256, and the lists of files that revisions are. */
@Singleton()
export class ContentStore extends BlobTable {
  @Inject() protected readonly database!: Database;
  protected readonly entity = BlobEntity;

  async files(skillId: number, revision: number): Promise<SkillFile[]> {
    const sql = 'SELECT files FROM netaclaw_revision WHERE skillId = ? AND revision = ?';
    const [row] = await this.database.read<{ files: string }>(sql, [skillId, revision]);
    if (!row) throw new Error(`Skill ${skillId} has no revision ${revision}`);
    return JSON.parse(row.files) as SkillFile[];
  }

  async revision(skillId: number, revision: number): Promise<RevisionEntity> {
    const row = await this.database.run((manager) => manager.findOneBy(RevisionEntity, { skillId, revision }));
    if (!row) throw new HubError('NOT_FOUND', `The skill has no revision ${revision}.`, { hint: 'See its history.' });
    return row;
  }

  async tree(skillId: number, revision: number): Promise<FileContent[]> {
    return this.load(await this.files(skillId, revision));
  }
}
