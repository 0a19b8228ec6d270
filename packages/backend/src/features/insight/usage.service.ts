import { Inject, Singleton } from '@midwayjs/core';
import { LRUCache } from 'lru-cache';
import type { Api, DayReads, ReplyOf, SkillReads } from '@skillhub/contract';
import { buildSkillContext, TimeSlicer, type Skill } from '@skillhub/core';
import { AgentService } from '../agent/agent.service';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { dayName, today } from './days';
import { ALL } from './read-count.entity';
import { ReadCounter } from './read-counter';
import { ALL_TIME, type Period } from './read-store';

const TOP = 10;
/** Today's and yesterday's counts may still be on their way from some server. */
const OPEN_DAYS = 2;

const lastDays = (days = 30, last = today()): Period => [last - days + 1, last];
const idsOf = (skills: readonly Skill[]) => skills.map(({ id }) => id);

/** What is read, and what is not. */
@Singleton()
export class UsageService {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private agents!: AgentService;
  @Inject() private counter!: ReadCounter;
  /** Sums over days that have closed. They expire all the same, for a write that was held up even longer. */
  private readonly closed = new LRUCache<string, Map<number, number>>({ max: 50, ttl: 600_000 });

  async byDay(skillId = ALL, agentId = ALL, days?: number): Promise<{ since: string; days: DayReads[] }> {
    const store = await this.counter.settled();
    const [first, last] = lastDays(days);
    const reads = await store.byDay(skillId, agentId, [first, last]);
    return {
      since: await store.since(),
      days: Array.from({ length: last - first + 1 }, (_, index) => ({
        day: dayName(first + index),
        reads: reads.get(first + index) ?? 0,
      })),
    };
  }

  async top(agentId = ALL, days?: number): Promise<SkillReads[]> {
    const store = await this.counter.settled();
    const { skills, byId } = this.loader.catalogue;
    const [first, last] = lastDays(days);
    const lastClosed = last - OPEN_DAYS;
    const key = `${agentId} ${first} ${lastClosed}`;
    let older = this.closed.get(key);
    // With the trash, from which a skill may return.
    if (!older) this.closed.set(key, (older = await store.bySkill([...byId.keys()], agentId, [first, lastClosed])));
    const newer = await store.bySkill(idsOf(skills), agentId, [Math.max(first, lastClosed + 1), last]);
    return skills
      .map(({ id, name }) => ({ skillId: id, name, reads: (older.get(id) ?? 0) + (newer.get(id) ?? 0) }))
      .filter((skill) => skill.reads > 0)
      .sort((a, b) => b.reads - a.reads || (a.name < b.name ? -1 : 1))
      .slice(0, TOP);
  }

  /** A skill that is injected or always loaded is in use, though no agent has to read it. */
  async unused(): Promise<ReplyOf<Api['readsUnused']>> {
    const { catalogue } = this.loader;
    const store = await this.counter.settled();
    const reads = await store.bySkill(idsOf(catalogue.skills), ALL, ALL_TIME);
    const unread = catalogue.skills.filter(({ id }) => !reads.has(id));
    const unused = new Map(
      unread.map((skill) => [skill, { skillId: skill.id, name: skill.name, assigned: false, visible: false }]),
    );
    const slicer = new TimeSlicer();
    for (const agent of this.agents.all) {
      if (slicer.due) await slicer.pause();
      const { explain, prompt } = buildSkillContext(agent, catalogue);
      await prompt(this.loader);
      for (const [skill, entry] of unused) {
        const { code, visible } = explain(skill);
        if (code === 'always-loaded' || code === 'injected') unused.delete(skill);
        entry.assigned ||= code !== 'not-assigned';
        entry.visible ||= visible;
      }
    }
    return { since: await store.since(), skills: [...unused.values()] };
  }
}
