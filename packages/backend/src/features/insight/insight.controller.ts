import { Inject } from '@midwayjs/core';
import { api, HubError, type In, type ReadsQuery } from '@skillhub/contract';
import type { Skill } from '@skillhub/core';
import { ApiController, Route } from '../../platform/http/route';
import { AgentService } from '../agent/agent.service';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { UsageService } from './usage.service';
import { WhyService } from './why.service';

@ApiController()
export class InsightController {
  @Inject() private why!: WhyService;
  @Inject() private usage!: UsageService;
  @Inject() private agents!: AgentService;
  @Inject() private loader!: SkillLoaderService;

  @Route(api.whySkill)
  whySkill({ skillId, agentId }: In<'whySkill'>) {
    return this.why.ofSkill(
      this.skill(skillId),
      agentId === undefined ? this.agents.all : [this.agents.withId(agentId)],
    );
  }

  @Route(api.whyAgent)
  whyAgent({ agentId }: In<'whyAgent'>) {
    return this.why.ofAgent(this.agents.withId(agentId));
  }

  @Route(api.readsByDay)
  byDay(query: ReadsQuery) {
    this.assertKnown(query);
    return this.usage.byDay(query.skillId, query.agentId, query.days);
  }

  @Route(api.readsTop)
  top(query: In<'readsTop'>) {
    this.assertKnown(query);
    return this.usage.top(query.agentId, query.days);
  }

  @Route(api.readsUnused)
  unused() {
    return this.usage.unused();
  }

  private assertKnown({ skillId, agentId }: ReadsQuery): void {
    if (skillId !== undefined) this.skill(skillId);
    if (agentId !== undefined) this.agents.withId(agentId);
  }

  private skill(id: number): Skill {
    const skill = this.loader.catalogue.byId.get(id);
    if (skill && !skill.trashed) return skill;
    throw new HubError('SKILL_NOT_FOUND', `There is no skill with id ${id}.`, { hint: 'It may be in the trash.' });
  }
}
