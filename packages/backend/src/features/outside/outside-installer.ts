import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type ErrorCode, type InstallResult, type OutsidePick } from '@skillhub/contract';
import { relate } from '../install/relate';
import { SkillInstallerService, type Offered } from '../install/skill-installer.service';
import { usableName } from '../skill/authoring';
import { ContentStore } from '../skill/content-store';
import type { LibraryChange } from '../skill/library-change';
import { SkillRegistryService } from '../skill/skill-registry.service';
import { OutsideCatalogue } from './outside-catalogue';
import { OutsideService } from './outside.service';

interface Staged extends Offered {
  /** When the source was last known to have these bytes. */
  seenAt: number;
}

const REFUSALS: Partial<Record<InstallResult['detail'], ErrorCode>> = {
  invalid: 'SKILL_INVALID',
  'name-taken': 'NAME_TAKEN',
  'merge-conflict': 'REVISION_CONFLICT',
};

/**
 * Installs outside skills from their stored bytes, with no fetch. To commit rows of your own with them, `stage` first,
 * then call `admit` inside `SkillRegistryService.change`.
 */
@Singleton()
export class OutsideInstaller {
  @Inject() private outside!: OutsideService;
  @Inject() private catalogue!: OutsideCatalogue;
  @Inject() private contents!: ContentStore;
  @Inject() private installer!: SkillInstallerService;
  @Inject() private registry!: SkillRegistryService;

  async install(picks: readonly OutsidePick[], author: string): Promise<InstallResult[]> {
    const staged = await this.stage(picks);
    return this.registry.change(author, (change) => this.admit(change, staged, { mayHold: true }));
  }

  /** Changes nothing that anyone can see. Throws `SOURCE_CHANGED` if a skill no longer has its fingerprint. */
  async stage(picks: readonly OutsidePick[]): Promise<Staged[]> {
    if (new Set(picks.map(({ id }) => id)).size < picks.length)
      throw new HubError('VALIDATION', 'A skill is listed twice.');
    const staging = this.contents.staging();
    const staged: Staged[] = [];
    for (const { id, fingerprint, onConflict, alias } of picks) {
      const skill = await this.catalogue.find(id);
      const seenAt = skill.staleSince ?? skill.subscription.lastSuccessAt ?? 0;
      const { contents, ...arrival } = await this.outside.prepare(skill, fingerprint);
      await staging.add(contents);
      const choice = { onConflict, alias: alias && usableName(alias) };
      staged.push({ arrival, choice, seenAt });
    }
    await staging.finish();
    return staged;
  }

  /**
   * Gives a result for each, in order. If any cannot go live this throws, which undoes the whole change.
   * With `mayHold`, one that has serious findings may wait in the inbox instead.
   */
  async admit(change: LibraryChange, staged: readonly Staged[], { mayHold = false } = {}): Promise<InstallResult[]> {
    for (const each of staged) await this.assertNotBehind(change, each);
    const results = await this.installer.admitAll(change, staged);
    for (const { name, detail, reason } of results) {
      const code = REFUSALS[detail];
      const cause = detail === 'merge-conflict' ? "The source's changes clash with edits made here." : reason;
      if (code) throw new HubError(code, `Nothing was installed, because of "${name}". ${cause}`);
      if (detail === 'findings' && !mayHold)
        throw new HubError('SKILL_HELD', `Nothing was installed, because "${name}" has serious findings.`);
    }
    return results;
  }

  /** An update may have taken something newer from the source than the listing knows, which this would undo. */
  private async assertNotBehind(
    change: LibraryChange,
    { arrival: { origin, revision }, seenAt }: Staged,
  ): Promise<void> {
    const { skill, relation } = relate(change.before, origin, revision.fingerprint, undefined) ?? {};
    if (!skill || relation !== 'update' || skill.origin.commitHash === origin.commitHash) return;
    const { createTime } = await this.contents.revision(skill.id, skill.upstreamRevision);
    if (createTime > seenAt)
      throw new HubError('SOURCE_CHANGED', `"${skill.name}" was taken from its source after this listing was made.`, {
        hint: 'Refresh the source, and look at it again.',
      });
  }
}
