import { randomUUID } from 'node:crypto';
import { Inject, Singleton } from '@midwayjs/core';
import { LRUCache } from 'lru-cache';
import { HubError, type Consent, type ConsentPreview, type In, type StackInstalled } from '@skillhub/contract';
import {
  changedSincePreview,
  checkConsent,
  mattersOf,
  primariesOf,
  readPlan,
  recordOf,
  routesOf,
  sha256,
  type Contender,
} from '@skillhub/core';
import { AuditLog } from '../../platform/audit-log';
import { Database } from '../../platform/database/database';
import { AgentEntity } from '../agent/agent.entity';
import { AgentService } from '../agent/agent.service';
import { OutsideInstaller } from '../outside/outside-installer';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { RecallService } from '../stack/recall.service';
import { StackService } from '../stack/stack.service';
import { BuilderService } from './builder.service';
import { idIn } from './prospects';

const actionFor = ({ isInstalled, skill }: Contender) =>
  !isInstalled ? 'install' : skill.status ? 'keep' : 'switch-on';

/** Shows what a stack would change, and makes that change, whole, when an admin agrees to just that. */
@Singleton()
export class ConsentService {
  @Inject() private builder!: BuilderService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private agents!: AgentService;
  @Inject() private installer!: OutsideInstaller;
  @Inject() private stacks!: StackService;
  @Inject() private recall!: RecallService;
  @Inject() private database!: Database;
  @Inject() private audit!: AuditLog;
  /** After a restart, the stack's name is what refuses an order that comes again. */
  private readonly orders = new LRUCache<string, Promise<StackInstalled>>({ max: 200, ttl: 600_000 });

  async preview(request: In<'builderPreview'>): Promise<ConsentPreview> {
    await this.builder.tried(readPlan(request.plan));
    const { built, matters } = await this.survey(request);
    const { members, recommendation } = built;
    if (members.length === 0)
      throw new HubError('NO_SKILLS', 'No step has a skill, so there is nothing to install.', {
        hint: 'Reword the steps, or subscribe to more sources.',
      });
    const skills = members.map((member) => {
      const { fingerprint, origin } = member.skill;
      const { key, name } = member;
      return { key, name, action: actionFor(member), fingerprint, url: origin.url, commit: origin.commitHash } as const;
    });
    return {
      order: {
        id: randomUUID(),
        name: request.name,
        agentId: request.agentId,
        plan: recommendation.plan,
        skills: skills.map(({ key, fingerprint }) => ({ key, fingerprint })),
        primaries: primariesOf(recommendation),
      },
      skills,
      routes: routesOf(built, (key) => members.find((member) => member.key === key)?.name ?? ''),
      matters: matters.map(({ key, ...matter }) => matter),
      oneClick: matters.length === 0,
    };
  }

  install(consent: Consent, admin: string): Promise<StackInstalled> {
    const id = sha256(JSON.stringify(consent));
    let result = this.orders.get(id);
    if (!result) {
      this.orders.set(id, (result = this.carryOut(consent, admin)));
      result.catch(() => this.orders.delete(id));
    }
    return result;
  }

  /** Everything is worked out again: nothing in an order is taken on trust but what was asked for. */
  private async survey({ plan, name, agentId }: In<'builderPreview'>) {
    await this.stacks.assertFreeName(name.trim());
    const { catalogue } = this.loader;
    const built = await this.builder.build(readPlan(plan), catalogue);
    const agent = agentId === undefined ? undefined : this.agents.withId(agentId);
    return { built, catalogue, agent, matters: mattersOf(built, { catalogue, agents: this.agents.all, agent }) };
  }

  private async carryOut(consent: Consent, admin: string): Promise<StackInstalled> {
    const { order, decisions = {} } = consent;
    const { built, catalogue, agent, matters } = await this.survey(order);
    checkConsent(consent, built, matters);
    const coming = built.members.filter(({ isInstalled }) => !isInstalled);
    const staged = await this.installer.stage(
      coming.map(({ key, skill: { fingerprint } }) => {
        const choice = decisions[matters.find((each) => each.kind === 'overwrite' && each.key === key)?.id ?? ''];
        return { id: idIn(key), fingerprint, onConflict: choice === 'accept' ? undefined : choice };
      }),
    );

    const installed = await this.stacks.change(admin, async (change) => {
      // Skills never change in place, so this sees any change since they were judged.
      const moved = built.members.find(({ name }) => change.before.named(name) !== catalogue.named(name));
      if (moved) throw changedSincePreview(moved.name);
      for (const { skill } of built.members) if (!skill.status) change.patch(skill, { status: 1 });
      const results = await this.installer.admit(change, staged);
      const skills = built.members.map((member): StackInstalled['skills'][number] => {
        const { name = member.name, detail } = results[coming.indexOf(member)] ?? {};
        if (!detail) return { name, outcome: member.skill.status ? 'kept' : 'switched-on' };
        return { name, outcome: detail === 'renamed' ? detail : detail === 'new' ? 'installed' : 'replaced' };
      });
      const nameOf = (key: string) => skills[built.members.findIndex((member) => member.key === key)]?.name ?? '';
      const form = { name: order.name, skills: skills.map(({ name }) => name), routes: routesOf(built, nameOf) };
      const stackId = await this.stacks.addWithin(change, form, recordOf(built, nameOf));
      // Stored with the rest. The agent that is being served follows once this is committed.
      if (agent)
        await this.database.run((manager) => manager.update(AgentEntity, this.agents.withId(agent.id).id, { stackId }));
      const decided = matters.map(({ id, reason }) => `${decisions[id]}: ${reason.text}`);
      const detail = [...(agent ? [`For ${agent.name}.`] : []), ...decided].join(' ');
      await this.audit.record(admin, [{ action: 'stack.consent', subject: order.name, detail }]);
      return { stackId, skills };
    });
    if (agent) await this.agents.update(agent.id, { stackId: installed.stackId });
    return { ...installed, recall: await this.recall.result(installed.stackId) };
  }
}
