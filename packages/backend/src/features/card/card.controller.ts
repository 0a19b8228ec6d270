import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { cardOfRecommendation, cardOfStack, drawCard, readPlan } from '@skillhub/core';
import { ApiController, Route } from '../../platform/http/route';
import { BuilderService } from '../builder/builder.service';
import { ContentStore } from '../skill/content-store';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { ArrivalService } from '../stack/arrival.service';
import { StackStore } from '../stack/stack-store';

@ApiController()
export class CardController {
  @Inject() private builder!: BuilderService;
  @Inject() private store!: StackStore;
  @Inject() private arrivals!: ArrivalService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private contents!: ContentStore;

  @Route(api.stackCard)
  async ofStack({ id, language = 'en' }: In<'stackCard'>) {
    await this.arrivals.settled;
    const card = await cardOfStack(
      this.store.withId(id),
      this.loader.catalogue,
      async (skill) => (await this.contents.revision(skill.id, skill.revision)).vetting.capabilities,
    );
    return { svg: drawCard(card, language) };
  }

  @Route(api.builderCard)
  async ofPlan({ plan, language = 'en' }: In<'builderCard'>) {
    return { svg: drawCard(cardOfRecommendation(await this.builder.build(readPlan(plan))), language) };
  }
}
