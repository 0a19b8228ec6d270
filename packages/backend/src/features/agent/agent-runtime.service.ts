import { Inject, Singleton } from '@midwayjs/core';
import type { AgentContext, SkillUser } from '@skillhub/contract';
import { buildSkillContext } from '@skillhub/core';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { AgentService, type LiveAgent } from './agent.service';

/** An agent joined with the library as it is right now. */
@Singleton()
export class AgentRuntimeService {
  @Inject() private agents!: AgentService;
  @Inject() private loader!: SkillLoaderService;

  context(agent: LiveAgent): AgentContext {
    const { systemPrompt, tools, catalogue, explain } = buildSkillContext(agent, this.loader.catalogue);
    return { systemPrompt, turnPrompt: '', tools, catalogue, skills: this.loader.catalogue.skills.map(explain) };
  }

  skillCount(agent: LiveAgent): number {
    return buildSkillContext(agent, this.loader.catalogue).visible.length;
  }

  /** The agents that the skill is assigned to, and whether each can see it. */
  usersOf(skillName: string): SkillUser[] {
    const skill = this.loader.named(skillName);
    return this.agents.all.flatMap((agent) => {
      const { name, ...access } = buildSkillContext(agent, this.loader.catalogue).explain(skill);
      return access.code === 'not-assigned' ? [] : { agentId: agent.id, agent: agent.name, ...access };
    });
  }
}
