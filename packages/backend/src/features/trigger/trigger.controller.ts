import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route } from '../../platform/http/route';
import { AgentService } from '../agent/agent.service';
import { SkillService } from '../skill/skill.service';
import { OverlapService } from './overlap.service';
import { TrialService } from './trial.service';

@ApiController()
export class TriggerController {
  @Inject() private trials!: TrialService;
  @Inject() private overlaps!: OverlapService;
  @Inject() private skills!: SkillService;
  @Inject() private agents!: AgentService;

  @Route(api.skillTrigger)
  trigger({ id, request, agentId }: In<'skillTrigger'>) {
    return this.trials.run(this.skills.withId(id), request, this.agent(agentId));
  }

  @Route(api.skillRivals)
  rivals({ id, agentId }: In<'skillRivals'>) {
    return this.overlaps.rivalsOf(this.skills.withId(id), this.agent(agentId));
  }

  @Route(api.skillOverlaps)
  groups({ agentId }: In<'skillOverlaps'>) {
    return this.overlaps.groups(this.agent(agentId));
  }

  private agent(id: number | undefined) {
    return id === undefined ? undefined : this.agents.withId(id);
  }
}
