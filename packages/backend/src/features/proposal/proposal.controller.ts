import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { DecisionService } from './decision.service';
import { InboxService } from './inbox.service';
import { ReviewService } from './review.service';

@ApiController()
export class ProposalController {
  @Inject() private inbox!: InboxService;
  @Inject() private decisions!: DecisionService;
  @Inject() private reviews!: ReviewService;

  @Route(api.proposalList)
  list() {
    return this.inbox.pending();
  }

  @Route(api.proposalInfo)
  info({ id }: In<'proposalInfo'>) {
    return this.inbox.detail(id);
  }

  @Route(api.proposalApprove)
  approve({ id }: In<'proposalApprove'>, { user }: Caller) {
    return this.decisions.approve(id, user.username);
  }

  @Route(api.proposalReject)
  reject({ id }: In<'proposalReject'>, { user }: Caller) {
    return this.decisions.reject(id, user.username);
  }

  @Route(api.proposalResolve)
  resolve({ id, files }: In<'proposalResolve'>, { user }: Caller) {
    return this.decisions.resolve(id, files, user.username);
  }

  @Route(api.skillReview)
  review(request: In<'skillReview'>, { user }: Caller) {
    return this.reviews.review(request, user.username);
  }
}
