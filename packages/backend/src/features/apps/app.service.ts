import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type AppSummary } from '@skillhub/contract';
import { addToGroup, nameKey, profileSkillName, type Member, type Skill } from '@skillhub/core';
import { AuditLog } from '../../platform/audit-log';
import { AgentService, type LiveAgent } from '../agent/agent.service';
import { describeChange } from '../agent/describe-change';
import { SkillLoaderService } from '../skill/skill-loader.service';

export interface App {
  name: string;
  /** Newest first. */
  agents: LiveAgent[];
  /** The skill that its agents are bound to, or that binding them would choose. */
  profile: Skill | undefined;
}

const SUFFIX = profileSkillName('');
/** A profile can name any number of agents, and each column costs a prompt. */
const MAX_OUTSIDERS = 50;

const byName = (a: { name: string }, b: { name: string }) => a.name.localeCompare(b.name, 'en', { numeric: true });

/** An app is not stored: it is a name that agents share, or that a profile skill has. */
@Singleton()
export class AppService {
  @Inject() private agents!: AgentService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private audit!: AuditLog;

  list(): AppSummary[] {
    return [...this.all().values()].sort(byName).map(({ name, agents, profile }) => ({
      name,
      agents: agents.toSorted(byName).map((agent) => agent.name),
      profile: profile?.name ?? null,
    }));
  }

  named(name: string): App {
    const app = this.all().get(nameKey(name.trim()));
    if (app) return app;
    throw new HubError('NOT_FOUND', `There is no app "${name}".`, { hint: "Set it as an agent's app." });
  }

  /** Its agents, then those that the profile in `holder` names and that are not in it, as they would be if they were. */
  members({ name: app, agents, profile }: App, holder: Skill): { members: Member[]; more: number } {
    const own = agents.toSorted(byName).map((agent): Member => {
      // Saving the first profile binds them.
      if (!profile) return { id: agent.id, standing: 'bound', agent: { ...agent, profileSkillId: holder.id } };
      return { id: agent.id, standing: agent.profileSkillId === profile.id ? 'bound' : 'unbound', agent };
    });
    // With those of the saved profile, so that a column stays while its last tick is taken away.
    const entries = [profile, holder].flatMap((skill) => skill?.manifest.profile?.skills ?? []);
    const named = entries.flatMap(({ injectTo }) => injectTo ?? []);
    const outsiders = new Map(named.map((name) => [nameKey(name), { name }]));
    for (const agent of agents) outsiders.delete(nameKey(agent.name));
    const existing = new Map(this.agents.all.map((agent) => [nameKey(agent.name), agent]));
    const shown = [...outsiders.values()].sort(byName).slice(0, MAX_OUTSIDERS);
    const others = shown.map(({ name }): Member => {
      const found = existing.get(nameKey(name));
      return {
        id: found?.id ?? null,
        standing: found ? (found.app === null ? 'no-app' : 'other-app') : 'absent',
        agent: { ...(found ?? this.agents.drafted(undefined, { name })), app, profileSkillId: holder.id },
      };
    });
    return { members: [...own, ...others], more: outsiders.size - others.length };
  }

  /** Binds each of the app's agents to its profile skill. */
  async bind(name: string, author: string): Promise<void> {
    const { profile, name: app } = this.named(name);
    if (!profile)
      throw new HubError('SKILL_NOT_FOUND', `There is no skill named "${profileSkillName(name)}".`, {
        hint: "Install it, or save the app's matrix, which creates it.",
      });
    const changed = await this.agents.bind(app, profile.id);
    const entries = changed.map((before) => ({
      action: 'agent.update' as const,
      subject: before.name,
      detail: describeChange({ profile: this.agents.describe(before).profile }, { profile: profile.name }),
    }));
    await this.audit.record(author, entries);
  }

  private all(): Map<string, App> {
    const { catalogue } = this.loader;
    const groups = new Map<string, LiveAgent[]>();
    for (const agent of this.agents.all) if (agent.app !== null) addToGroup(groups, nameKey(agent.app), agent);
    const apps = new Map<string, App>();
    for (const [key, agents] of groups) {
      const name = agents.at(-1)?.app ?? key;
      apps.set(key, { name, agents, profile: this.agents.profileOf(name, agents) });
    }
    for (const profile of catalogue.skills) {
      if (!profile.manifest.profile || !nameKey(profile.name).endsWith(SUFFIX)) continue;
      const name = profile.name.slice(0, -SUFFIX.length);
      if (name && !apps.has(nameKey(name))) apps.set(nameKey(name), { name, agents: [], profile });
    }
    return apps;
  }
}
