import { Inject } from '@midwayjs/core';
import { api, HubError, TOOLS, type In } from '@skillhub/contract';
import { ApiController, Route } from '../../platform/http/route';
import { pageOf } from '../../platform/page-of';
import { AgentRuntimeService } from './agent-runtime.service';
import { AgentService } from './agent.service';

@ApiController()
export class AgentController {
  @Inject() private agents!: AgentService;
  @Inject() private runtime!: AgentRuntimeService;

  @Route(api.agentAdd)
  async add(settings: In<'agentAdd'>) {
    return { id: await this.agents.add(settings) };
  }

  @Route(api.agentUpdate)
  update({ id, ...patch }: In<'agentUpdate'>) {
    return this.agents.update(id, patch);
  }

  @Route(api.agentAssign)
  assign({ id, skills }: In<'agentAssign'>) {
    return this.agents.assign(id, skills);
  }

  @Route(api.agentDelete)
  remove({ id, ids }: In<'agentDelete'>) {
    const all = [id ?? [], ids ?? []].flat();
    if (all.length === 0) throw new HubError('VALIDATION', '"id" or "ids" is required.');
    return this.agents.remove(all);
  }

  @Route(api.agentList)
  list({ keyWord }: In<'agentList'>) {
    return this.agents.list(keyWord);
  }

  @Route(api.agentPage)
  page(request: In<'agentPage'>) {
    return pageOf(this.agents.list(request.keyWord), request);
  }

  @Route(api.agentInfo)
  info({ id }: In<'agentInfo'>) {
    return this.agents.describe(this.agents.withId(id));
  }

  @Route(api.agentUsing)
  using({ name }: In<'agentUsing'>) {
    return this.runtime.usersOf(name);
  }

  @Route(api.agentTools)
  tools() {
    return Object.entries(TOOLS).map(([name, tool]) => ({ name, ...tool }));
  }

  @Route(api.agentContext)
  context({ id, draft }: In<'agentContext'>) {
    return this.runtime.context(this.agents.drafted(id, draft));
  }
}
