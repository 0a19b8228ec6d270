import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { Inject } from '@midwayjs/core';
import { api, HubError, type In, type StackInfo, type StackSaved } from '@skillhub/contract';
import {
  memberName,
  memberSkill,
  planWhole,
  profileOfStack,
  runGate,
  STACK_FILE,
  writeStackFile,
} from '@skillhub/core';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { AgentService } from '../agent/agent.service';
import { LibraryIndex } from '../search/library-index';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { ArrivalService } from './arrival.service';
import { RecallService } from './recall.service';
import { StackStore } from './stack-store';
import type { LiveStack } from './stack.entity';
import { StackService } from './stack.service';
import { uploadedProfile } from './uploaded-profile';

@ApiController()
export class StackController {
  @Inject() private stacks!: StackService;
  @Inject() private store!: StackStore;
  @Inject() private arrivals!: ArrivalService;
  @Inject() private recall!: RecallService;
  @Inject() private agents!: AgentService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private library!: LibraryIndex;

  @Route(api.stackAdd)
  async add(form: In<'stackAdd'>, { user }: Caller) {
    return this.saved(await this.stacks.add(user.username, form));
  }

  @Route(api.stackUpdate)
  async update(patch: In<'stackUpdate'>, { user }: Caller) {
    await this.stacks.update(user.username, patch);
    return this.saved(patch.id);
  }

  @Route(api.stackConfirm)
  confirm({ id, skill }: In<'stackConfirm'>, { user }: Caller) {
    return this.stacks.change(user.username, (change) => this.stacks.confirmWithin(change, id, [skill]));
  }

  @Route(api.stackDelete)
  remove({ id, detach }: In<'stackDelete'>, { user }: Caller) {
    return this.stacks.change(user.username, (change) => {
      const users = this.agents.having(id).map(({ name }) => name);
      if (users.length === 0 || detach) return this.stacks.removeWithin(change, id);
      throw new HubError('STACK_IN_USE', `These agents would lose the stack and its skills: ${users.join(', ')}.`, {
        hint: 'Take it from them first, or send "detach": true.',
      });
    });
  }

  @Route(api.stackList)
  async list() {
    await this.arrivals.settled;
    return this.store.all.map((stack) => this.describe(stack));
  }

  @Route(api.stackInfo)
  async info({ id }: In<'stackInfo'>) {
    await this.arrivals.settled;
    return this.describe(this.store.withId(id));
  }

  @Route(api.stackGate)
  async gate({ id, agentId, ...request }: In<'stackGate'>) {
    await this.arrivals.settled;
    const agent = agentId === undefined ? undefined : this.agents.withId(agentId);
    const scope = { agent, catalogue: this.loader.catalogue, index: this.library.index };
    return runGate(this.store.withId(id), request, scope);
  }

  @Route(api.stackCheck)
  async check({ id }: In<'stackCheck'>) {
    await this.arrivals.settled;
    return this.recall.result(id);
  }

  @Route(api.stackImport)
  async import({ name }: In<'stackImport'>, { user }: Caller, request: IncomingMessage) {
    const { form, ignored } = await uploadedProfile(request, name);
    const id = await this.stacks.add(user.username, form);
    return { ...this.saved(id), ignored };
  }

  @Route(api.stackExport)
  export({ id }: In<'stackExport'>) {
    const text = writeStackFile(profileOfStack(this.store.withId(id), this.loader.catalogue));
    return { filename: STACK_FILE, type: 'application/json', content: Readable.from(Buffer.from(text)) };
  }

  private saved(id: number): StackSaved {
    const { catalogue } = this.loader;
    const absent = this.store.withId(id).members.filter((member) => !memberSkill(member, catalogue));
    return { id, missing: absent.map((member) => memberName(member, catalogue)) };
  }

  private describe(stack: LiveStack): StackInfo {
    const { catalogue } = this.loader;
    const { id, revision, record, createTime, updateTime } = stack;
    return {
      id,
      revision,
      ...profileOfStack(stack, catalogue),
      problems: planWhole(stack, { catalogue }).problems,
      agents: this.agents.having(id).map(({ id, name }) => ({ id, name })),
      recall: this.recall.latest(stack),
      record,
      createTime: new Date(createTime).toISOString(),
      updateTime: new Date(updateTime).toISOString(),
    };
  }
}
