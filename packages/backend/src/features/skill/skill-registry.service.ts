import { Inject, Singleton } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { In, type EntityManager, type QueryDeepPartialEntity } from 'typeorm';
import { nameKey, TimeSlicer, type Skill } from '@skillhub/core';
import { AuditLog } from '../../platform/audit-log';
import { Broadcaster } from '../../platform/broadcaster';
import { Database } from '../../platform/database/database';
import { auditChange } from './audit-change';
import { InboxStore } from './inbox-store';
import { LibraryChange } from './library-change';
import { LockExporter } from './lock-exporter';
import { SkillLoaderService } from './skill-loader.service';
import { LibraryEntity, RevisionEntity, SkillEntity } from './skill.entities';

const IDS_AT_ONCE = 2000;

/** Records: every change to the library goes through `change`, as one transaction. */
@Singleton()
export class SkillRegistryService {
  @Inject() private database!: Database;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private exporter!: LockExporter;
  @Inject() private inbox!: InboxStore;
  @Inject() private audit!: AuditLog;
  @Inject() private broadcaster!: Broadcaster;
  private readonly queue = new Mutex();

  /**
   * `plan` sees the library as it is, and nothing else changes it meanwhile; it must not await the network.
   * By the time this resolves the change is stored, served and exported. If `plan` throws, nothing changed.
   */
  change<Result>(author: string, plan: (change: LibraryChange) => Result | Promise<Result>): Promise<Result> {
    return this.queue.runExclusive(async () => {
      const { change, result } = await this.database.transaction(async (manager) => {
        const change = await this.begin(manager, author);
        const result = await plan(change);
        if (isEmpty(change)) return { result };
        await this.save(manager, change);
        await this.inbox.save(change);
        await this.audit.record(author, auditChange(change));
        return { change, result };
      });
      if (change) {
        const changed = [...change.skills.values()];
        this.loader.publish(change.before.generation + 1, changed);
        // A change to a skill can also make a proposal stale.
        if (change.inbox.closed.size || change.inbox.pending.length)
          this.broadcaster.to('operator').emit('proposals_changed');
        await this.exporter.exportChange(change.before, this.loader.catalogue, changed);
      }
      return result;
    });
  }

  private async begin(manager: EntityManager, author: string): Promise<LibraryChange> {
    // This write changes nothing. It takes the lock that orders us with any other process on this database.
    await manager.query('UPDATE netaclaw_library SET generation = generation WHERE id = 1');
    const { generation, lastSkillId, lastProposalId } = await manager.findOneByOrFail(LibraryEntity, { id: 1 });
    if (generation !== this.loader.catalogue.generation) await this.loader.load();
    const time = Date.now();
    return new LibraryChange(
      this.loader.catalogue,
      await this.inbox.begin(lastProposalId, author, time),
      lastSkillId,
      author,
      time,
    );
  }

  private async save(
    manager: EntityManager,
    { before, skills, revisions, lastSkillId, inbox }: LibraryChange,
  ): Promise<void> {
    const added: SkillEntity[] = [];
    /** Skills that change alike, as in a bulk switch, share a statement. */
    const updates = new Map<string, { fields: Partial<SkillEntity>; ids: number[] }>();
    const renamed: number[] = [];
    const slicer = new TimeSlicer();
    for (const skill of skills.values()) {
      if (slicer.due) await slicer.pause();
      const old = before.byId.get(skill.id);
      if (!old) {
        added.push(toRow(skill));
        continue;
      }
      const fields = difference(toRow(old), toRow(skill));
      if (fields.nameKey) renamed.push(skill.id);
      const key = JSON.stringify(fields);
      const update = updates.get(key) ?? { fields, ids: [] };
      updates.set(key, update);
      update.ids.push(skill.id);
    }

    // Names are given up before any is taken, or the unique index would refuse a name that passes between two skills.
    const all = [...updates.values()];
    const ordered = [
      { fields: { nameKey: null }, ids: renamed },
      ...all.filter(({ fields }) => !fields.nameKey),
      ...all.filter(({ fields }) => fields.nameKey),
    ];
    for (const { fields, ids } of ordered) {
      for (let at = 0; at < ids.length && Object.keys(fields).length; at += IDS_AT_ONCE)
        await manager.update(
          SkillEntity,
          { id: In(ids.slice(at, at + IDS_AT_ONCE)) },
          fields as QueryDeepPartialEntity<SkillEntity>,
        );
    }
    await this.database.insertMany(SkillEntity, added);
    await this.database.insertMany(RevisionEntity, revisions);
    await manager.update(
      LibraryEntity,
      { id: 1 },
      { generation: before.generation + 1, lastSkillId, lastProposalId: inbox.lastId },
    );
  }
}

const isEmpty = ({ skills, inbox }: LibraryChange) => skills.size + inbox.audit.length === 0;

function toRow(skill: Skill): SkillEntity {
  const { description, skillType, tags, version, install, metadata } = skill.manifest;
  return {
    ...skill,
    nameKey: skill.trashed ? null : nameKey(skill.name),
    description,
    skillType,
    tags,
    version,
    installSpec: install,
    metadata,
    source: skill.origin.source,
    sourceUrl: skill.origin.url,
    createTime: skill.installedAt,
  };
}

function difference(old: SkillEntity, row: SkillEntity): Partial<SkillEntity> {
  return Object.fromEntries(
    Object.entries(row).filter(([column, value]) => value !== old[column as keyof SkillEntity]),
  );
}
