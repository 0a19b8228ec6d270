import { Inject } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { api, HubError, TOOLS, type In } from '@skillhub/contract';
import { AuditLog } from '../../platform/audit-log';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { pageOf } from '../../platform/page-of';
import { AgentRuntimeService } from './agent-runtime.service';
import { AgentService } from './agent.service';
import { describeChange } from './describe-change';

@ApiController()
export class AgentController {
  @Inject() private agents!: AgentService;
  @Inject() private runtime!: AgentRuntimeService;
  @Inject() private audit!: AuditLog;
  private readonly edits = new Mutex();

  @Route(api.agentAdd)
  async add(settings: In<'agentAdd'>, { user }: Caller) {
    const id = await this.agents.add(settings);
    const { name, skills, tools, network, app, stackId, autoApprove } = this.described(id);
    const detail = describeChange(
      { skills: [], tools: [], network: [], app: null, stackId: null, autoApprove: false },
      { skills, tools, network, app, stackId, autoApprove },
    );
    await this.audit.record(user.username, [{ action: 'agent.add', subject: name, detail }]);
    return { id };
  }

  @Route(api.agentUpdate)
  update({ id, ...patch }: In<'agentUpdate'>, caller: Caller) {
    return this.audited(id, caller, () => this.agents.update(id, patch));
  }

  @Route(api.agentAssign)
  assign({ id, skills }: In<'agentAssign'>, caller: Caller) {
    return this.audited(id, caller, () => this.agents.assign(id, skills));
  }

  @Route(api.agentDelete)
  async remove({ id, ids }: In<'agentDelete'>, { user }: Caller) {
    const all = [...new Set([id ?? [], ids ?? []].flat())];
    if (all.length === 0) throw new HubError('VALIDATION', '"id" or "ids" is required.');
    const names = all.map((each) => this.agents.withId(each).name);
    await this.agents.remove(all);
    await this.audit.record(
      user.username,
      names.map((subject) => ({ action: 'agent.delete', subject })),
    );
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
    return this.described(id);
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
  context({ id, draft, message = '' }: In<'agentContext'>) {
    return this.runtime.context(this.agents.drafted(id, draft), message);
  }

  private described(id: number) {
    return this.agents.describe(this.agents.withId(id));
  }

  /** One at a time, so that an entry holds only its own caller's change. */
  private audited(id: number, { user }: Caller, change: () => Promise<void>): Promise<void> {
    return this.edits.runExclusive(async () => {
      const { updateTime, ...before } = this.described(id);
      await change();
      const after = this.described(id);
      const detail = describeChange(before, after, ['systemPrompt', 'description']);
      if (detail) await this.audit.record(user.username, [{ action: 'agent.update', subject: after.name, detail }]);
    });
  }
}
