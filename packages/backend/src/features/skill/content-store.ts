import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type SkillFile } from '@skillhub/contract';
import { sha256, type FileContent } from '@skillhub/core';
import { Database } from '../../platform/database/database';
import { BlobEntity, RevisionEntity } from './skill.entities';

const PART_BYTES = 2 ** 20;
const STAGE_BYTES = 2 * 2 ** 20;

export interface Staging {
  add(contents: ReadonlyMap<string, Buffer>): Promise<void>;
  /** Everything added is stored once this resolves. */
  finish(): Promise<void>;
}

/** File contents by SHA-256, and the lists of files that revisions are. */
@Singleton()
export class ContentStore {
  @Inject() private database!: Database;

  /** Bytes that no revision names are invisible, so they can be stored ahead of the change that needs them. */
  async put(contents: ReadonlyMap<string, Buffer>): Promise<void> {
    const rows: BlobEntity[] = [];
    // In key order, two installs cannot deadlock on MySQL.
    for (const [digest, bytes] of [...contents].sort(([a], [b]) => (a < b ? -1 : 1))) {
      for (let part = 0; part === 0 || part * PART_BYTES < bytes.length; part++)
        rows.push({ sha256: digest, part, bytes: bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES) });
    }
    // Overwriting means that installing a skill again mends a damaged copy.
    await this.database.insertMany(BlobEntity, rows, 'bytes');
  }

  /** Stores many skills' bytes in slices, which bounds both memory and the time that readers wait. */
  staging(): Staging {
    const pending = new Map<string, Buffer>();
    const seen = new Set<string>();
    let size = 0;
    const finish = async () => {
      await this.put(pending);
      pending.clear();
      size = 0;
    };
    const add = async (contents: ReadonlyMap<string, Buffer>) => {
      for (const [digest, bytes] of contents) {
        if (seen.has(digest)) continue;
        seen.add(digest);
        pending.set(digest, bytes);
        size += bytes.length;
      }
      if (size >= STAGE_BYTES) await finish();
    };
    return { add, finish };
  }

  /** Never gives bytes that differ from those that were stored. */
  async bytes(file: Pick<SkillFile, 'path' | 'sha256'>): Promise<Buffer> {
    const sql = 'SELECT bytes FROM netaclaw_blob WHERE sha256 = ? ORDER BY part';
    const parts = await this.database.read<Pick<BlobEntity, 'bytes'>>(sql, [file.sha256]);
    const bytes = Buffer.concat(parts.map((part) => part.bytes));
    if (sha256(bytes) === file.sha256) return bytes;
    if (parts.length === 0) throw new HubError('FILE_NOT_FOUND', `There is no stored copy of ${file.path}.`);
    throw new HubError('CONTENT_CORRUPT', `The stored copy of ${file.path} does not match its digest.`, {
      hint: 'Install the skill again, or restore the database from a backup.',
    });
  }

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

  async load(files: readonly SkillFile[]): Promise<FileContent[]> {
    const tree: FileContent[] = [];
    for (const file of files)
      tree.push({ path: file.path, executable: file.executable, bytes: await this.bytes(file) });
    return tree;
  }

  async tree(skillId: number, revision: number): Promise<FileContent[]> {
    return this.load(await this.files(skillId, revision));
  }
}
