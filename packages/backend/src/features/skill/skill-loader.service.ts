import { isDeepStrictEqual } from 'node:util';
import { Inject, Singleton } from '@midwayjs/core';
import { LRUCache } from 'lru-cache';
import { HubError, type SkillFile, type SkillMeta } from '@skillhub/contract';
import {
  Catalogue,
  dependencyNotes,
  describeSkill,
  namesOthers,
  listNeeds,
  type Setup,
  type Skill,
  type SkillStore,
} from '@skillhub/core';
import { Broadcaster } from '../../platform/broadcaster';
import { Database } from '../../platform/database/database';
import { ContentStore } from './content-store';
import { LibraryEntity, SkillEntity } from './skill.entities';

type Listener = (skill: Skill, before: Skill | undefined) => void;

/** Serves the library: the catalogue from memory, and files through bounded caches. */
@Singleton()
export class SkillLoaderService implements SkillStore {
  @Inject() private database!: Database;
  @Inject() private contents!: ContentStore;
  @Inject() private broadcaster!: Broadcaster;

  catalogue = Catalogue.of(-1, []);
  private readonly listeners: Listener[] = [];
  private readonly watchers: (() => void)[] = [];
  private readonly metas = new WeakMap<Skill, SkillMeta>();
  private readonly fileLists = new LRUCache<string, SkillFile[]>({
    maxSize: 50_000,
    sizeCalculation: (files) => files.length + 1,
  });
  private readonly texts = new LRUCache<string, { text: string | undefined }>({
    maxSize: 16 * 2 ** 20,
    sizeCalculation: ({ text }) => (text?.length ?? 0) + 100,
  });

  async load(): Promise<void> {
    this.catalogue = await this.database.run(async (manager) => {
      const { generation } = await manager.findOneByOrFail(LibraryEntity, { id: 1 });
      return Catalogue.of(generation, await manager.find(SkillEntity), this.catalogue.setup);
    });
  }

  /** Makes a committed change visible to every reader at once, and tells the open consoles. */
  publish(generation: number, changed: readonly Skill[]): void {
    const before = this.catalogue;
    this.catalogue = before.with(generation, changed);
    for (const listener of this.listeners) for (const skill of changed) listener(skill, before.byId.get(skill.id));
    this.announce(before, changed);
  }

  /** The same for what the sandbox has, which decides what is ready. Consoles hear of `touched` even if its needs stay the same. */
  publishSetup(change: Partial<Setup>, touched?: number): void {
    const before = this.catalogue;
    this.catalogue = this.catalogue.withSetup(change);
    const differs = (skill: Skill) =>
      skill.id === touched ||
      !isDeepStrictEqual(listNeeds(skill, before.setup), listNeeds(skill, this.catalogue.setup));
    const changed = [...this.catalogue.byId.values()].filter(differs);
    for (const skill of changed) this.metas.delete(skill);
    this.announce(before, changed);
  }

  private announce(before: Catalogue, direct: readonly Skill[]): void {
    // What is said of a skill also depends on the skills and agents that it names.
    const affected = [...this.catalogue.byId.values()].filter(
      (skill) =>
        namesOthers(skill) &&
        !skill.trashed &&
        before.byId.get(skill.id) === skill &&
        !isDeepStrictEqual(dependencyNotes(skill, before), dependencyNotes(skill, this.catalogue)),
    );
    for (const skill of affected) this.metas.delete(skill);
    const changed = [...new Set([...direct, ...affected])];
    for (const watcher of this.watchers) watcher();
    if (changed.length === 0 || !this.broadcaster.hasListeners('operator')) return;
    this.broadcaster.to('operator').emit('skills_changed', {
      changed: changed.filter((skill) => !skill.trashed).map((skill) => this.meta(skill)),
      removed: changed.filter((skill) => skill.trashed).map((skill) => skill.id),
    });
  }

  onChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** After each new catalogue, whether skills or the set-up changed. */
  onPublish(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  named(name: string): Skill {
    const skill = this.catalogue.named(name);
    if (skill) return skill;
    throw new HubError('SKILL_NOT_FOUND', `There is no skill named "${name}".`, {
      hint: 'Use the name shown in the list.',
    });
  }

  meta(skill: Skill): SkillMeta {
    let meta = this.metas.get(skill);
    if (!meta) this.metas.set(skill, (meta = describeSkill(skill, this.catalogue)));
    return meta;
  }

  async files({ id, revision }: Skill): Promise<SkillFile[]> {
    const key = `${id} ${revision}`;
    let files = this.fileLists.get(key);
    if (!files) this.fileLists.set(key, (files = await this.contents.files(id, revision)));
    return files;
  }

  async text(file: SkillFile): Promise<string | undefined> {
    let cached = this.texts.get(file.sha256);
    if (!cached) this.texts.set(file.sha256, (cached = { text: await this.contents.text(file) }));
    return cached.text;
  }
}
