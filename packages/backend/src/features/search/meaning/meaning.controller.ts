import { Inject } from '@midwayjs/core';
import { api, type MeaningForm } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../../platform/http/route';
import { MeaningService } from './meaning.service';
import { ModelChoice } from './model-choice';

@ApiController()
export class MeaningController {
  @Inject() private meaning!: MeaningService;
  @Inject() private choices!: ModelChoice;

  @Route(api.meaningStatus)
  status() {
    return this.meaning.status;
  }

  /** An endpoint is tried before it is stored. A local model takes minutes, so its failure shows in the status. */
  @Route(api.meaningOn)
  async on(form: MeaningForm, { user }: Caller) {
    const choice = await this.choices.read(form);
    if (choice.url) await this.meaning.try(choice);
    await this.choices.save(choice, user.username);
    return this.meaning.follow({ retry: true });
  }

  @Route(api.meaningOff)
  async off(_: object, { user }: Caller) {
    await this.choices.save(undefined, user.username);
    return this.meaning.follow();
  }

  @Route(api.meaningRetry)
  retry() {
    return this.meaning.follow({ retry: true });
  }
}
