import { HubError, type SkillFile } from '@skillhub/contract';
import { decodeText, sha256, type FileContent } from '@skillhub/core';
import type { Database } from '../../platform/database/database';
import type { BlobEntity } from './skill.entities';

const PART_BYTES = 2 ** 20;
const STAGE_BYTES = 2 * 2 ** 20;

export interface Staging {
  add(contents: ReadonlyMap<string, Buffer>): Promise<void>;
  /** Everything added is stored once this resolves. */
  finish(): Promise<void>;
}

/** Bytes by SHA-256, in one table. */
export abstract class BlobTable {
  protected abstract readonly database: Database;
  protected abstract readonly entity: new () => BlobEntity;
  /** The rest of the key, in a table that several owners share. */
  protected readonly owner: Record<string, number> = {};

  /** Bytes that no revision names are invisible, so they can be stored ahead of the change that needs them. */
  async put(contents: ReadonlyMap<string, Buffer>): Promise<void> {
    const rows: BlobEntity[] = [];
    // In key order, two installs cannot deadlock on MySQL.
    for (const [digest, bytes] of [...contents].sort(([a], [b]) => (a < b ? -1 : 1))) {
      for (let part = 0; part === 0 || part * PART_BYTES < bytes.length; part++)
        rows.push({
          ...this.owner,
          sha256: digest,
          part,
          bytes: bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES),
        });
    }
    // Overwriting means that installing a skill again mends a damaged copy.
    await this.database.insertMany(this.entity, rows, 'bytes');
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
    const key = { ...this.owner, sha256: file.sha256 };
    const where = Object.keys(key).map((column) => `${column} = ?`);
    const { tableName } = this.database.source.getMetadata(this.entity);
    const sql = `SELECT bytes FROM ${tableName} WHERE ${where.join(' AND ')} ORDER BY part`;
    const parts = await this.database.read<Pick<BlobEntity, 'bytes'>>(sql, Object.values(key));
    const bytes = Buffer.concat(parts.map((part) => part.bytes));
    if (sha256(bytes) === file.sha256) return bytes;
    if (parts.length === 0) throw new HubError('FILE_NOT_FOUND', `There is no stored copy of ${file.path}.`);
    throw new HubError('CONTENT_CORRUPT', `The stored copy of ${file.path} does not match its digest.`, {
      hint: 'Install the skill again, or restore the database from a backup.',
    });
  }

  /** Nothing if the file is not text. */
  async text(file: SkillFile): Promise<string | undefined> {
    return decodeText(await this.bytes(file));
  }

  async load(files: readonly SkillFile[]): Promise<FileContent[]> {
    const tree: FileContent[] = [];
    for (const file of files)
      tree.push({ path: file.path, executable: file.executable, bytes: await this.bytes(file) });
    return tree;
  }
}
