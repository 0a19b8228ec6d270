import { Inject } from '@midwayjs/core';
import { api, HubError, type In, type ProviderForm } from '@skillhub/contract';
import { ApiController, Route } from '../../platform/http/route';
import { ProviderService } from './provider.service';
import { AgentService } from './agent.service';

@ApiController()
export class ProviderController {
  @Inject() private providers!: ProviderService;
  @Inject() private agents!: AgentService;

  @Route(api.providerList)
  list() {
    return this.providers.list();
  }

  @Route(api.providerSave)
  async save(form: ProviderForm) {
    return { id: await this.providers.save(form) };
  }

  @Route(api.providerTest)
  test(form: ProviderForm) {
    return this.providers.test(form);
  }

  /** Falling back to the default would send an agent's chats to a provider that nobody chose for it. */
  @Route(api.providerDelete)
  remove({ id }: In<'providerDelete'>) {
    const users = this.agents.all.flatMap((agent) => (agent.providerId === id ? agent.name : []));
    if (users.length)
      throw new HubError('PROVIDER_IN_USE', `These agents use it: ${users.join(', ')}.`, {
        hint: 'Give them another model first.',
      });
    return this.providers.remove(id);
  }
}
