import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { GitHubService } from './github.service';
import { OutsideInstaller } from './outside-installer';
import { OutsideService } from './outside.service';
import { SubscriptionService } from './subscription.service';

@ApiController()
export class OutsideController {
  @Inject() private subscriptions!: SubscriptionService;
  @Inject() private outside!: OutsideService;
  @Inject() private installer!: OutsideInstaller;
  @Inject() private github!: GitHubService;

  @Route(api.outsideSources)
  sources() {
    return this.subscriptions.list();
  }

  @Route(api.outsideSubscribe)
  subscribe(request: In<'outsideSubscribe'>, { user }: Caller) {
    return this.subscriptions.subscribe(request, user.username);
  }

  @Route(api.outsideRefresh)
  refresh(request: In<'outsideRefresh'>, { user }: Caller) {
    return this.subscriptions.refresh(request, user.username);
  }

  @Route(api.outsideUnsubscribe)
  unsubscribe({ id }: In<'outsideUnsubscribe'>, { user }: Caller) {
    return this.subscriptions.unsubscribe(id, user.username);
  }

  @Route(api.outsidePage)
  page(filter: In<'outsidePage'>) {
    return this.outside.page(filter);
  }

  @Route(api.outsidePreview)
  preview({ id }: In<'outsidePreview'>) {
    return this.outside.preview(id);
  }

  @Route(api.outsideFile)
  file(request: In<'outsideFile'>) {
    return this.outside.text(request);
  }

  @Route(api.outsideInstall)
  install({ skills }: In<'outsideInstall'>, { user }: Caller) {
    return this.installer.install(skills, user.username);
  }

  @Route(api.githubSettings)
  githubSettings() {
    return this.github.settings;
  }

  @Route(api.githubSave)
  githubSave(form: In<'githubSave'>, { user }: Caller) {
    return this.github.save(form, user.username);
  }

  @Route(api.githubSearch)
  githubSearch({ query }: In<'githubSearch'>) {
    return this.github.search(query);
  }
}
