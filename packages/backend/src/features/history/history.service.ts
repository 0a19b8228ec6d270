import { Inject, Singleton } from '@midwayjs/core';
import { HubError, LIMITS, type Comparison, type RevisionSummary, type Saved } from '@skillhub/contract';
import { compareRevisions, decodeText, firstError, folderOf, prepareRevision, type Skill } from '@skillhub/core';
import { Database } from '../../platform/database/database';
import { refuseFault } from '../skill/authoring';
import { ContentStore } from '../skill/content-store';
import { saved } from '../skill/skill-editor.service';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SkillRegistryService } from '../skill/skill-registry.service';
import { RevisionEntity } from '../skill/skill.entities';
import type { Step } from '../skill/step';

/** A skill's revisions. All of it is read from the database, so it works with the source gone. */
@Singleton()
export class HistoryService {
  @Inject() private database!: Database;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private registry!: SkillRegistryService;
  @Inject() private contents!: ContentStore;

  async revisions(name: string): Promise<RevisionSummary[]> {
    const skill = this.loader.named(name);
    const rows = await this.database.run((manager) =>
      manager.find(RevisionEntity, {
        select: ['skillId', 'revision', 'fingerprint', 'author', 'cause', 'parent', 'origin', 'createTime'],
        where: { skillId: skill.id },
        order: { revision: 'DESC' },
      }),
    );
    return rows.map(({ revision, fingerprint, author, cause, parent, origin, createTime }) => ({
      revision,
      fingerprint,
      author,
      cause,
      parent,
      commitHash: origin.commitHash,
      createTime: new Date(createTime).toISOString(),
      live: revision === skill.revision,
    }));
  }

  /** With no `from`, it is the revision before. */
  async compare(name: string, from: number | undefined, to: number): Promise<Comparison> {
    const { id } = this.loader.named(name);
    const earlier = from ?? to - 1;
    return compareRevisions(
      earlier ? await this.contents.revision(id, earlier) : undefined,
      await this.contents.revision(id, to),
    );
  }

  async blobText(sha256: string): Promise<string> {
    const bytes = await this.contents.bytes({ sha256, path: 'that file' });
    if (bytes.length > LIMITS.entryBytes)
      throw new HubError('TOO_LARGE', 'The file is over 1 MiB, which is too large to compare as text.');
    const text = decodeText(bytes);
    if (text === undefined) throw new HubError('NOT_TEXT', `The file is not text (${bytes.length} bytes).`);
    return text;
  }

  /** Adds a revision with the old one's files, so a rollback can itself be undone. */
  rollback(name: string, number: number, author: string): Promise<Saved> {
    return this.registry.change(author, async (change) => {
      const skill = this.loader.named(name);
      const old = await this.contents.revision(skill.id, number);
      const upstream = await this.upstreamAt(skill, old);
      const sameBase = (upstream ?? skill).upstreamFingerprint === skill.upstreamFingerprint;
      if (old.fingerprint === skill.fingerprint && sameBase) return { ...saved({ skill }), outcome: 'unchanged' };
      const { revision } = await prepareRevision(folderOf(old.origin, skill.name), await this.contents.load(old.files));
      refuseFault(firstError(revision.diagnostics));
      const restores = { revision: number, upstream };
      return saved(change.revise(skill, { cause: 'rollback', live: revision, restores }));
    });
  }

  /**
   * Rolling back an update makes it available again. A watched folder would offer its state again at once, so there a
   * rollback counts as an edit.
   */
  private async upstreamAt(
    skill: Skill,
    { origin, upstreamRevision }: RevisionEntity,
  ): Promise<NonNullable<Step['restores']>['upstream']> {
    if (origin.source === 'local' || skill.origin.source === 'local') return undefined;
    const { fingerprint } = await this.contents.revision(skill.id, upstreamRevision);
    return { origin, upstreamRevision, upstreamFingerprint: fingerprint };
  }
}
