import { Inject, Singleton } from '@midwayjs/core';
import type { AgentContext, ChatSkill, SkillUser } from '@skillhub/contract';
import { buildSkillContext, invocableSkills, invokeSkill, shorten, turnPrompt, type Skill } from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { AgentService, type LiveAgent } from './agent.service';

const SUMMARY_CHARS = 160;

const namesOf = (skills: Skill[]) => skills.map(({ name }) => name);
const summary = (text: string) => shorten(text.replace(/\s+/g, ' '), SUMMARY_CHARS);

/** An agent joined with the library as it is right now. */
@Singleton()
export class AgentRuntimeService {
  @Inject() private agents!: AgentService;
  @Inject() private loader!: SkillLoaderService;
  private preparing: NodeJS.Timeout | undefined;

  /** Keeps prompts written ahead, so that `explain` knows which always-loaded skills fit whoever asks it. */
  async start(): Promise<void> {
    const prepareSoon = () => (this.preparing ??= setTimeout(() => void this.prepare()).unref());
    this.loader.onPublish(prepareSoon);
    this.agents.onChange(prepareSoon);
    await this.prepare();
  }

  /** A look at what a model would get, which does not count as a reading. */
  async context(agent: LiveAgent, message: string): Promise<AgentContext> {
    const { catalogue } = this.loader;
    const context = buildSkillContext(agent, catalogue);
    const { systemPrompt, injected } = await context.prompt(this.loader);
    const skill = await invokeSkill(message, { agent, catalogue, store: this.loader, countRead() {} });
    const { chars, budget, loaded, leftOut } = injected;
    return {
      systemPrompt,
      turnPrompt: turnPrompt({ skill }),
      tools: context.tools,
      catalogue: context.catalogue,
      alwaysLoad: { chars, budget, loaded: namesOf(loaded), leftOut: namesOf(leftOut) },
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
    await this.prepare();
    const skill = this.loader.named(skillName);
    return this.agents.all.flatMap((agent) => {
      const { name, ...access } = buildSkillContext(agent, this.loader.catalogue).explain(skill);
      return access.code === 'not-assigned' ? [] : { agentId: agent.id, agent: agent.name, ...access };
    });
  }

  private async prepare(): Promise<void> {
    this.preparing = undefined;
    for (const agent of this.agents.all.filter(({ alwaysLoad }) => alwaysLoad.size > 0))
      await buildSkillContext(agent, this.loader.catalogue)
        .prompt(this.loader)
        .catch((error: unknown) => logFault("Writing an agent's prompt", error));
  }
}
