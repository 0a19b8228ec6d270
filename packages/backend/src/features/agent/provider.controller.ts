import { Inject } from '@midwayjs/core';
import { api, HubError, type In, type ProviderForm } from '@skillhub/contract';
import { AuditLog } from '../../platform/audit-log';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { describeChange } from './describe-change';
import { providerFor, ProviderService } from './provider.service';
import { AgentService } from './agent.service';

@ApiController()
export class ProviderController {
  @Inject() private providers!: ProviderService;
  @Inject() private agents!: AgentService;
  @Inject() private audit!: AuditLog;

  @Route(api.providerList)
  list() {
    return this.providers.list();
  }

  @Route(api.providerSave)
  async save(form: ProviderForm, { user }: Caller) {
    const before = form.id === undefined ? undefined : providerFor(await this.providers.list(), form.id);
    const id = await this.providers.save(form);
    const after = providerFor(await this.providers.list(), id);
    const changes = before ? describeChange(before, { ...after }) : `${after?.model} · ${after?.baseUrl}`;
    const detail = [changes, before && form.apiKey !== undefined && 'apiKey'].filter(Boolean).join('; ');
    const action = before ? 'provider.update' : 'provider.add';
    if (detail) await this.audit.record(user.username, [{ action, subject: after?.name ?? form.name, detail }]);
    return { id };
  }

  @Route(api.providerTest)
  test(form: ProviderForm) {
    return this.providers.test(form);
  }

  /** Falling back to the default would send an agent's chats to a provider that nobody chose for it. */
  @Route(api.providerDelete)
  async remove({ id }: In<'providerDelete'>, { user }: Caller) {
    const subject = providerFor(await this.providers.list(), id)?.name ?? '';
    const users = this.agents.all.flatMap((agent) => (agent.providerId === id ? agent.name : []));
    if (users.length)
      throw new HubError('PROVIDER_IN_USE', `These agents use it: ${users.join(', ')}.`, {
        hint: 'Give them another model first.',
      });
    await this.providers.remove(id);
    await this.audit.record(user.username, [{ action: 'provider.delete', subject }]);
  }
}
