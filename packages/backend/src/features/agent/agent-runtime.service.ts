import { Inject, Singleton } from '@midwayjs/core';
import type { AgentContext, ChatSkill, SkillUser } from '@skillhub/contract';
import { buildSkillContext, invocableSkills, invokeSkill, prepareRequest, shorten, turnPrompt } from '@skillhub/core';
import { LibraryIndex } from '../search/library-index';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { AgentService, type LiveAgent } from './agent.service';

const SUMMARY_CHARS = 160;

const summary = (text: string) => shorten(text.replace(/\s+/g, ' '), SUMMARY_CHARS);

/** An agent joined with the library as it is right now. */
@Singleton()
export class AgentRuntimeService {
  @Inject() private agents!: AgentService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private library!: LibraryIndex;

  /** A look at what a model would get, which does not count as a reading. */
  async context(agent: LiveAgent, message: string): Promise<AgentContext> {
    const { catalogue } = this.loader;
    const context = buildSkillContext(agent, catalogue);
    const { systemPrompt, injected, parts } = await context.prompt(this.loader);
    const skill = await invokeSkill(message, { agent, catalogue, store: this.loader, countRead() {} });
    const scope = { agent, catalogue, index: this.library.index };
    const request = await prepareRequest({ role: 'user', text: message, skill }, [], scope);
    const { chars, budget, problems } = injected;
    return {
      systemPrompt,
      turnPrompt: turnPrompt(request),
      offers: request.offers ?? [],
      gate: request.gate ?? null,
      tools: context.tools,
      catalogue: context.catalogue,
      injected: { chars, budget },
      parts: parts(),
      problems,
      skills: catalogue.skills.map(context.explain),
    };
  }

  invocable(agent: LiveAgent): ChatSkill[] {
    return invocableSkills({ agent, catalogue: this.loader.catalogue }).map(({ name, manifest }) => ({
      name,
      description: summary(manifest.description),
      argumentHint: manifest.argumentHint && summary(manifest.argumentHint),
    }));
  }

  skillCount(agent: LiveAgent): number {
    return buildSkillContext(agent, this.loader.catalogue).visible.length;
  }

  /** The agents that the skill is assigned to, and whether each can see it. */
  async usersOf(skillName: string): Promise<SkillUser[]> {
    const skill = this.loader.named(skillName);
    const users: SkillUser[] = [];
    for (const agent of this.agents.all) {
      const context = buildSkillContext(agent, this.loader.catalogue);
      await context.prompt(this.loader);
      const { name, ...access } = context.explain(skill);
      if (access.code !== 'not-assigned') users.push({ agentId: agent.id, agent: agent.name, ...access });
    }
    return users;
  }
}
