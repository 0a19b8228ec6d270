import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type In, type VettingReport } from '@skillhub/contract';
import { reviewWithModel } from '@skillhub/core';
import { ProviderService } from '../agent/provider.service';
import { ContentStore } from '../skill/content-store';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SkillRegistryService } from '../skill/skill-registry.service';
import { VettingReports } from '../skill/vetting-reports';
import { InboxService } from './inbox.service';

const TIMEOUT_MS = 5 * 60_000;

/** A second opinion from the default model. It can add findings, and so hold a skill; it can release nothing. */
@Singleton()
export class ReviewService {
  @Inject() private providers!: ProviderService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private registry!: SkillRegistryService;
  @Inject() private contents!: ContentStore;
  @Inject() private reports!: VettingReports;
  @Inject() private inbox!: InboxService;

  async review(request: In<'skillReview'>, admin: string): Promise<VettingReport> {
    const { name, revision } = await this.subject(request);
    const [endpoint, signal] = [await this.providers.endpoint(null), AbortSignal.timeout(TIMEOUT_MS)];
    const review = await reviewWithModel(endpoint, await this.contents.load(revision.files), signal).catch(
      (error: unknown) => {
        throw signal.aborted
          ? new HubError('PROVIDER_FAILED', 'The model did not finish its review within five minutes.')
          : error;
      },
    );
    await this.registry.change(admin, (change) => {
      change.inbox.addReview(name, revision.fingerprint, { ...review, model: endpoint.model, time: Date.now() });
      change.inbox.recount(revision);
      const held = change.inbox.unaccepted(revision);
      for (const skill of change.before.byId.values())
        if (held && skill.fingerprint === revision.fingerprint && !skill.held) change.patch(skill, { held });
    });
    return this.reports.of(revision);
  }

  private async subject({ name, proposalId }: In<'skillReview'>) {
    if (name !== undefined) {
      const skill = this.loader.named(name);
      return { name: skill.name, revision: await this.contents.revision(skill.id, skill.revision) };
    }
    const proposal = proposalId === undefined ? undefined : await this.inbox.withId(proposalId);
    const revision = proposal && (await this.inbox.proposed(proposal));
    if (!proposal || !revision)
      throw new HubError('VALIDATION', '"name", or the "proposalId" of a proposed revision, is required.');
    return { name: proposal.name, revision };
  }
}
