import { Inject, Singleton } from '@midwayjs/core';
import {
  HubError,
  type DraftCheck,
  type FileEdit,
  type Saved,
  type SkillDraft,
  type SkillText,
} from '@skillhub/contract';
import {
  applyEdits,
  decodeText,
  ENTRY_FILE,
  entryAmong,
  folderOf,
  prepareRevision,
  skillBody,
  type Skill,
} from '@skillhub/core';
import { authored, firstFault, prepareNew, refuseFault, refuseTaken, usableName } from './authoring';
import { ContentStore } from './content-store';
import type { Admitted } from './library-change';
import { SkillLoaderService } from './skill-loader.service';
import { SkillRegistryService } from './skill-registry.service';

/** Writes skills from the console or the API, through the same pipeline as any source. */
@Singleton()
export class SkillEditorService {
  @Inject() private registry!: SkillRegistryService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private contents!: ContentStore;

  async create({ name, content }: SkillText, author: string): Promise<Saved> {
    const { revision, contents } = await prepareNew(usableName(name), applyEdits([], [{ path: ENTRY_FILE, content }]));
    return this.registry.change(author, async (change) => {
      refuseTaken(change, revision.manifest.name);
      await this.contents.put(contents);
      return saved(change.add(revision.manifest.name, authored(revision)));
    });
  }

  async edit({ name, content, baseRevision }: SkillText, author: string): Promise<Saved> {
    const path = entryAmong(await this.loader.files(this.loader.named(name)))?.path ?? ENTRY_FILE;
    return this.save({ name, baseRevision, edits: [{ path, content }] }, author);
  }

  save({ name, edits, baseRevision }: SkillDraft, author: string): Promise<Saved> {
    return this.registry.change(author, async (change) => {
      const skill = this.loader.named(name);
      if (baseRevision !== undefined) refuseStale(skill, baseRevision);
      const { revision, contents } = await this.prepare(skill, skill.revision, edits);
      refuseFault(firstFault(revision.diagnostics, skill.diagnostics));
      if (revision.fingerprint === skill.fingerprint) return { ...saved({ skill }), outcome: 'unchanged' };
      if (revision.manifest.name !== skill.manifest.name) refuseTaken(change, revision.manifest.name, skill);
      await this.contents.put(contents);
      return saved(change.revise(skill, { cause: 'edit', live: revision }));
    });
  }

  /** What saving would say, for an editor to show as one types. */
  async check({ name, edits, baseRevision }: SkillDraft): Promise<DraftCheck> {
    const skill = this.loader.named(name);
    const { revision, contents } = await this.prepare(skill, Math.min(baseRevision ?? Infinity, skill.revision), edits);
    const { diagnostics, vetting, files } = revision;
    const entry = contents.get(entryAmong(files)?.sha256 ?? '');
    const body = skillBody((entry && decodeText(entry)) ?? '');
    return { diagnostics, vetting, body, refusal: firstFault(diagnostics, skill.diagnostics) ?? null };
  }

  private async prepare(skill: Skill, base: number, edits: FileEdit[]) {
    return prepareRevision(
      folderOf(skill.origin, skill.name),
      applyEdits(await this.contents.tree(skill.id, base), edits),
    );
  }
}

export function refuseStale({ name, revision }: Skill, baseRevision: number): void {
  if (baseRevision !== revision)
    throw new HubError(
      'REVISION_CONFLICT',
      `"${name}" is at revision ${revision}, and this change is of ${baseRevision}.`,
      {
        hint: 'Read it again, and make the change there.',
      },
    );
}

export function saved({ skill: { id, name, revision }, proposalId }: Admitted): Saved {
  return { id, name, revision, outcome: proposalId ? 'held' : 'saved', proposalId };
}
