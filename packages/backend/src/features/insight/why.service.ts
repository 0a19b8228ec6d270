import { Inject, Singleton } from '@midwayjs/core';
import type { Answer, BriefAnswer } from '@skillhub/contract';
import { buildSkillContext, TimeSlicer, type Skill } from '@skillhub/core';
import type { LiveAgent } from '../agent/agent.service';
import { providerFor, ProviderService } from '../agent/provider.service';
import { SandboxService } from '../sandbox/sandbox.service';
import { ContentStore } from '../skill/content-store';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { listHindrances } from './list-hindrances';
import { listObstacles } from './list-obstacles';
import { ReadCounter } from './read-counter';
import { ALL_TIME } from './read-store';

/** The access function's verdicts, with the read counts beside them. */
@Singleton()
export class WhyService {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private contents!: ContentStore;
  @Inject() private providers!: ProviderService;
  @Inject() private sandboxes!: SandboxService;
  @Inject() private counter!: ReadCounter;

  async ofSkill(skill: Skill, agents: readonly LiveAgent[]): Promise<{ since: string; answers: Answer[] }> {
    const { catalogue } = this.loader;
    const { lacks } = this.sandboxes.status;
    const store = await this.counter.settled();
    const providers = await this.providers.list();
    const { capabilities } = (await this.contents.revision(skill.id, skill.revision)).vetting;
    const slicer = new TimeSlicer();
    const answers: Answer[] = [];
    for (const agent of agents) {
      if (slicer.due) await slicer.pause();
      const context = buildSkillContext(agent, catalogue);
      await context.prompt(this.loader);
      const access = context.explain(skill);
      const { name, ...verdict } = access;
      const hasModel = providerFor(providers, agent.providerId) !== undefined;
      const isDescribed = access.code === 'offered' || access.code === 'shortened';
      answers.push({
        agentId: agent.id,
        agent: agent.name,
        ...verdict,
        obstacles: listObstacles(agent, skill, access, catalogue.setup),
        hindrances: listHindrances(agent, skill, { catalogue, capabilities, lacks, hasModel }),
        pinned: agent.alwaysLoad.has(skill.id),
        alwaysListed: agent.alwaysList.has(skill.id),
        listedAs: isDescribed ? (context.listed.get(skill.id)?.description ?? null) : null,
        reads: (await store.bySkill([skill.id], agent.id, ALL_TIME)).get(skill.id) ?? 0,
        lastRead: await store.lastRead(skill.id, agent.id),
      });
    }
    return { since: await store.since(), answers };
  }

  /** For the skills that are assigned to it. */
  async ofAgent(agent: LiveAgent): Promise<{ since: string; answers: BriefAnswer[] }> {
    const { catalogue } = this.loader;
    const { explain, prompt } = buildSkillContext(agent, catalogue);
    await prompt(this.loader);
    const assigned = catalogue.skills
      .map((skill) => ({ skillId: skill.id, ...explain(skill) }))
      .filter(({ code }) => code !== 'not-assigned');
    const store = await this.counter.settled();
    const reads = await store.bySkill(
      assigned.map(({ skillId }) => skillId),
      agent.id,
      ALL_TIME,
    );
    return {
      since: await store.since(),
      answers: assigned.map((access) => ({ ...access, reads: reads.get(access.skillId) ?? 0 })),
    };
  }
}
