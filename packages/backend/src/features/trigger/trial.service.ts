import { Inject, Singleton } from '@midwayjs/core';
import type { TriggerTrial } from '@skillhub/contract';
import {
  buildSkillContext,
  entryOfSkill,
  explainAccess,
  prepareRequest,
  refusalFor,
  switchedOff,
  wordsLacking,
  type AgentProfile,
  type Skill,
} from '@skillhub/core';
import { FinderService } from '../search/finder.service';
import { LibraryIndex } from '../search/library-index';
import { SkillLoaderService } from '../skill/skill-loader.service';

/** Shown are the first hits, and those this near to the skill. */
const [FIRST, AROUND] = [5, 2];
const LACKING = 30;

/** What keeps a skill from every model. */
const dormant = (skill: Skill) => switchedOff(skill) ?? (skill.manifest.modelInvocable ? undefined : 'user-only');

/** Tries a request on a skill. No model is asked, and the request is not kept. */
@Singleton()
export class TrialService {
  @Inject() private library!: LibraryIndex;
  @Inject() private finder!: FinderService;
  @Inject() private loader!: SkillLoaderService;

  /** A skill that is hidden still gets the rank that it would have. */
  async run(skill: Skill, request: string, agent: AgentProfile | undefined): Promise<TriggerTrial> {
    const { catalogue } = this.loader;
    const allowed = (other: Skill) =>
      other.id === skill.id || !(agent ? refusalFor(agent, other, catalogue) : dormant(other));
    const among = catalogue.skills.filter(allowed).length;
    const hits = await this.library.search(request, { limit: among, allowed });
    const rank = hits.findIndex(({ item }) => item.id === skill.id) + 1 || null;
    const near = hits
      .map((hit, at) => ({ ...hit, rank: at + 1 }))
      .filter((hit) => hit.rank <= FIRST || (rank && Math.abs(hit.rank - rank) <= AROUND));
    const matches = await this.finder.explain(
      request,
      near.map(({ item }) => item),
      false,
    );
    return {
      rank,
      among,
      contenders: matches.map((match, at) => ({ rank: near[at]?.rank ?? 0, byMeaning: near[at]?.words === 0, match })),
      lacking: wordsLacking(request, entryOfSkill(skill)).slice(0, LACKING),
      ...(agent ? await this.asAgent(skill, request, agent) : this.asAnyAgent(skill)),
    };
  }

  private asAnyAgent(skill: Skill): Pick<TriggerTrial, 'access'> {
    const code = dormant(skill);
    return code
      ? { access: { visible: false, code, subjects: [], reason: explainAccess({ code, subjects: [] }) } }
      : {};
  }

  private async asAgent(
    skill: Skill,
    request: string,
    agent: AgentProfile,
  ): Promise<Pick<TriggerTrial, 'access' | 'shown'>> {
    const { catalogue } = this.loader;
    const context = buildSkillContext(agent, catalogue);
    await context.prompt(this.loader);
    const { name, ...access } = context.explain(skill);
    if (!access.visible) return { access, shown: 'not-shown' };
    const scope = { agent, catalogue, index: this.library.index };
    const { gate, offers } = await prepareRequest({ role: 'user', text: request }, [], scope);
    if (gate && gate.status !== 'ready') return { access, shown: 'stopped' };
    if (gate) return { access, shown: gate.plan.some(({ name }) => name === skill.name) ? 'planned' : 'not-planned' };
    if (access.code !== 'over-budget' && access.code !== 'name-only') return { access, shown: 'in-prompt' };
    if (offers?.some(({ id }) => id === skill.id)) return { access, shown: 'beside-request' };
    return { access, shown: access.code === 'name-only' ? 'name-only' : 'not-shown' };
  }
}
