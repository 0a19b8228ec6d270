import { Inject } from '@midwayjs/core';
import { api, type Consent, type In } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { BuilderService } from './builder.service';
import { ConsentService } from './consent.service';
import { DraftService } from './draft.service';

@ApiController()
export class BuilderController {
  @Inject() private builder!: BuilderService;
  @Inject() private consents!: ConsentService;
  @Inject() private drafts!: DraftService;

  @Route(api.builderSteps)
  steps({ goal }: In<'builderSteps'>) {
    return this.builder.steps(goal);
  }

  @Route(api.builderRecommend)
  recommend(request: In<'builderRecommend'>) {
    return this.builder.recommend(request);
  }

  @Route(api.builderPreview)
  preview(request: In<'builderPreview'>) {
    return this.consents.preview(request);
  }

  @Route(api.builderInstall)
  install(consent: Consent, { user }: Caller) {
    return this.consents.install(consent, user.username);
  }

  @Route(api.builderDrafts)
  listDrafts() {
    return this.drafts.list();
  }

  @Route(api.builderDraft)
  draft({ id }: In<'builderDraft'>) {
    return this.drafts.withId(id);
  }

  @Route(api.builderDraftDelete)
  removeDraft({ id }: In<'builderDraftDelete'>) {
    return this.drafts.remove(id);
  }
}
