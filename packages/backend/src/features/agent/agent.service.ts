import { isDeepStrictEqual } from 'node:util';
import { Inject, Singleton } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { IsNull } from 'typeorm';
import { HubError, TOOLS, type Agent, type AgentPatch } from '@skillhub/contract';
import {
  isToolName,
  nameKey,
  profileSkillName,
  readGrant,
  type AgentProfile,
  type Skill,
  type Stack,
} from '@skillhub/core';
import { Broadcaster } from '../../platform/broadcaster';
import { Database } from '../../platform/database/database';
import { ProviderService } from './provider.service';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { AgentEntity } from './agent.entity';
import { BLANK, fromRow, toRow, type LiveAgent } from './live-agent';

export type { LiveAgent };

/** Agents are few and are read on every tool call, so they are held in memory and written through. */
@Singleton()
export class AgentService {
  @Inject() private database!: Database;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private providers!: ProviderService;
  @Inject() private broadcaster!: Broadcaster;
  private readonly agents = new Map<number, LiveAgent>();
  private stacks: ReadonlyMap<number, Stack> = new Map();
  private readonly writes = new Mutex();
  private readonly listeners: ((removed: number[]) => void)[] = [];

  async load(): Promise<void> {
    const rows = await this.database.run((manager) => manager.findBy(AgentEntity, { trashedAt: IsNull() }));
    for (const row of rows) this.agents.set(row.id, fromRow(row));
    this.publishNames();
  }

  onChange(listener: (removed: number[]) => void): void {
    this.listeners.push(listener);
  }

  /** Takes the stacks as they are now, by id. */
  useStacks(stacks: ReadonlyMap<number, Stack>): void {
    this.stacks = stacks;
    const stale = this.all.filter(
      (agent) => agent.stackId !== null && agent.stack !== (stacks.get(agent.stackId) ?? null),
    );
    for (const agent of stale) this.agents.set(agent.id, this.stacked(agent));
    if (stale.length) this.announce();
  }

  having(stackId: number): LiveAgent[] {
    return this.all.filter((agent) => agent.stackId === stackId);
  }

  /** Newest first. */
  get all(): LiveAgent[] {
    return [...this.agents.values()].sort((a, b) => b.id - a.id);
  }

  withId(id: number): LiveAgent {
    const agent = this.agents.get(id);
    if (!agent)
      throw new HubError('NOT_FOUND', `There is no agent with id ${id}.`, { hint: 'It may have been deleted.' });
    return agent;
  }

  /** False for unsaved settings. */
  isSaved(agent: LiveAgent): boolean {
    return this.agents.get(agent.id) === agent;
  }

  /** The saved agent, with unsaved settings laid over it. A draft repeats the settings that stay, so the same app binds nothing. */
  drafted(id: number | undefined, draft: AgentPatch | undefined): LiveAgent {
    if (id === undefined && !draft) throw new HubError('VALIDATION', '"id" or "draft" is required.');
    const agent = id === undefined ? BLANK : this.withId(id);
    return draft ? this.patched(agent, draft.app === agent.app ? { ...draft, app: undefined } : draft) : agent;
  }

  list(keyWord = ''): Agent[] {
    const found = this.all.filter(({ name, description }) =>
      nameKey(`${name} ${description}`).includes(nameKey(keyWord)),
    );
    return found.map((agent) => this.describe(agent));
  }

  describe(live: LiveAgent): Agent {
    const { skills, alwaysLoad, alwaysList, tools, network, profileSkillId, stack, ...agent } = live;
    const { byId } = this.loader.catalogue;
    const present = (id: number) => [byId.get(id) ?? []].flat().flatMap((skill) => (skill.trashed ? [] : skill.name));
    return {
      ...agent,
      skills: skills === '*' ? '*' : [...skills].flatMap(present),
      alwaysLoad: [...alwaysLoad].flatMap(present),
      alwaysList: [...alwaysList].flatMap(present),
      profile: present(profileSkillId ?? -1)[0] ?? null,
      tools: [...tools],
      network: [...network],
      createTime: new Date(agent.createTime).toISOString(),
      updateTime: new Date(agent.updateTime).toISOString(),
    };
  }

  add(settings: AgentPatch): Promise<number> {
    return this.save(() => this.patched({ ...BLANK, createTime: Date.now() }, settings));
  }

  async update(id: number, patch: AgentPatch): Promise<void> {
    await this.save(() => this.patched(this.withId(id), patch));
  }

  /** Adds to what the agent has, which cannot undo another admin's change as sending the whole list could. */
  async assign(id: number, names: string[]): Promise<void> {
    await this.save(() => {
      const [agent, ids] = [this.withId(id), this.idsOf(names)];
      return agent.skills === '*' ? agent : { ...agent, skills: new Set([...agent.skills, ...ids]) };
    });
  }

  /** The skill that an app's agents are bound to, or that binding them would choose. */
  profileOf(app: string, agents: readonly LiveAgent[]): Skill | undefined {
    const { catalogue } = this.loader;
    const bound = agents.flatMap(({ profileSkillId }) => catalogue.byId.get(profileSkillId ?? -1) ?? []);
    return bound.find(({ trashed }) => !trashed) ?? catalogue.named(profileSkillName(app));
  }

  /** Binds all of an app's agents to that skill at once. Gives those that changed, as they were. */
  bind(app: string, profileSkillId: number): Promise<LiveAgent[]> {
    return this.writes.runExclusive(async () => {
      const unbound = this.all.filter((agent) => isIn(agent, app) && agent.profileSkillId !== profileSkillId);
      if (unbound.length === 0) return [];
      const [ids, change] = [unbound.map(({ id }) => id), { profileSkillId, updateTime: Date.now() }];
      await this.database.run((manager) => manager.update(AgentEntity, ids, change));
      for (const agent of unbound) this.agents.set(agent.id, { ...agent, ...change });
      this.announce();
      return unbound;
    });
  }

  /** The rows and the conversations are kept. */
  remove(ids: number[]): Promise<void> {
    return this.writes.runExclusive(async () => {
      for (const id of ids) this.withId(id);
      await this.database.run((manager) => manager.update(AgentEntity, ids, { trashedAt: Date.now() }));
      for (const id of ids) this.agents.delete(id);
      this.announce(ids);
    });
  }

  private save(make: () => LiveAgent): Promise<number> {
    return this.writes.runExclusive(async () => {
      const agent = { ...make(), updateTime: Date.now() };
      if (this.all.some((other) => other.id !== agent.id && nameKey(other.name) === nameKey(agent.name)))
        throw new HubError('NAME_TAKEN', `There is already an agent named "${agent.name}".`, {
          hint: 'Choose another name.',
        });
      if (agent.providerId !== null) await this.providers.assertExists(agent.providerId);
      const { id } = await this.database.run((manager) => manager.save(manager.create(AgentEntity, toRow(agent))));
      this.agents.set(id, this.stacked({ ...agent, id }));
      this.announce();
      return id;
    });
  }

  private patched(agent: LiveAgent, patch: AgentPatch): LiveAgent {
    // A list of names cannot hold what is in the trash, and must not unassign it.
    const ids = (names: string[], before: AgentProfile['skills']) =>
      new Set([
        ...this.idsOf(names),
        ...(before === '*' ? [] : [...before]).filter((id) => this.loader.catalogue.byId.get(id)?.trashed),
      ]);
    const skills = Array.isArray(patch.skills) ? ids(patch.skills, agent.skills) : (patch.skills ?? agent.skills);
    const has = (id: number) => skills === '*' || skills.has(id);
    const among = (field: 'alwaysLoad' | 'alwaysList') => {
      const names = patch[field];
      const stray = names?.find((name) => !has(this.loader.named(name).id));
      if (stray !== undefined)
        throw new HubError('VALIDATION', `"${stray}" is in "${field}", but is not one of the agent's skills.`);
      return new Set([...(names ? ids(names, agent[field]) : agent[field])].filter(has));
    };
    if (typeof patch.stackId === 'number' && !this.stacks.has(patch.stackId))
      throw new HubError('NOT_FOUND', `There is no stack with id ${patch.stackId}.`);
    return this.stacked({
      ...agent,
      stackId: patch.stackId === undefined ? agent.stackId : patch.stackId,
      name: patch.name?.trim() ?? agent.name,
      description: patch.description ?? agent.description,
      systemPrompt: patch.systemPrompt ?? agent.systemPrompt,
      skills,
      alwaysLoad: among('alwaysLoad'),
      alwaysList: among('alwaysList'),
      network: patch.network ? readGrant(patch.network) : agent.network,
      tools: patch.tools ? grantable(patch.tools) : agent.tools,
      providerId: patch.providerId === undefined ? agent.providerId : patch.providerId,
      autoApprove: patch.autoApprove ?? agent.autoApprove,
      catalogueBudget: patch.catalogueBudget ?? agent.catalogueBudget,
      injectionBudget: patch.injectionBudget ?? agent.injectionBudget,
      ...(patch.app !== undefined && this.bound(agent, patch.app?.trim() || null)),
    });
  }

  private stacked(agent: LiveAgent): LiveAgent {
    const stack = this.stacks.get(agent.stackId ?? -1);
    return { ...agent, stack, stackId: stack ? agent.stackId : null };
  }

  /** Setting an app binds it. A binding to a skill that is still there is kept, and shared with the app's other agents. */
  private bound(agent: LiveAgent, app: string | null): Pick<LiveAgent, 'app' | 'profileSkillId'> {
    if (app === null) return { app, profileSkillId: null };
    const members = [agent, ...this.all].filter((other) => isIn(other, app));
    // With nothing to bind to, a binding to a skill in the trash stays, since that may be restored.
    const earlier = members.find(({ profileSkillId }) => this.loader.catalogue.byId.has(profileSkillId ?? -1));
    return { app, profileSkillId: this.profileOf(app, members)?.id ?? earlier?.profileSkillId ?? null };
  }

  private publishNames(): void {
    const appAgents = new Set(this.all.flatMap(({ name, app }) => (app === null ? [] : nameKey(name))));
    if (!isDeepStrictEqual(appAgents, this.loader.catalogue.setup.appAgents)) this.loader.publishSetup({ appAgents });
  }

  private announce(removed: number[] = []): void {
    this.publishNames();
    for (const listener of this.listeners) listener(removed);
    this.broadcaster.to('member').emit('agents_changed');
  }

  private idsOf(names: string[]): number[] {
    return names.map((name) => this.loader.named(name).id);
  }
}

const isIn = (agent: LiveAgent, app: string) => agent.app !== null && nameKey(agent.app) === nameKey(app);

/** Naming a tool that comes with any skill does no harm, and grants nothing. */
function grantable(names: string[]): string[] {
  return [...new Set(names)].filter((name) => {
    if (isToolName(name)) return TOOLS[name].granted;
    throw new HubError('VALIDATION', `There is no tool "${name}".`, {
      hint: `The tools are: ${Object.keys(TOOLS).join(', ')}.`,
    });
  });
}
