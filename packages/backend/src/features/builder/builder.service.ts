import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type In, type Plan, type Recommendation } from '@skillhub/contract';
import {
  canBeTried,
  judgeStack,
  proposeSteps,
  readPlan,
  reason,
  recommend,
  skillIdsOf,
  type Built,
  type Catalogue,
  type Place,
  type Prospect,
  type Shelves,
} from '@skillhub/core';
import { ProviderService } from '../agent/provider.service';
import { GitHubService } from '../outside/github.service';
import { OutsideService } from '../outside/outside.service';
import { LibraryIndex } from '../search/library-index';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { StackStore } from '../stack/stack-store';
import { libraryKey, outsideKey, Prospects } from './prospects';
import { SafeTrials } from './safe-trials';

const MODEL_MS = 3 * 60_000;
/** A failed trial brings in another skill, which is tried in its turn. */
const TRIAL_ROUNDS = 3;
/** GitHub allows ten searches a minute without a token. */
const [ASKED_STEPS, LEADS] = [3, 3];

/** From a goal to a recommendation. It keeps no goal and no step. */
@Singleton()
export class BuilderService {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private library!: LibraryIndex;
  @Inject() private outside!: OutsideService;
  @Inject() private github!: GitHubService;
  @Inject() private stacks!: StackStore;
  @Inject() private providers!: ProviderService;
  @Inject() private prospects!: Prospects;
  @Inject() private trials!: SafeTrials;

  async steps(goal: string) {
    if (!goal.trim()) throw new HubError('VALIDATION', 'The goal is blank.', { hint: 'Say what you want to achieve.' });
    return this.withModel((model) => proposeSteps(goal.trim(), model));
  }

  /** Runs nothing and contacts no host. */
  build(plan: Plan, catalogue = this.loader.catalogue): Promise<Built> {
    return recommend(plan, this.shelves(plan, catalogue));
  }

  async recommend({ plan: form, judge, retry }: In<'builderRecommend'>): Promise<Recommendation> {
    const plan = readPlan(form);
    const judged = judge && (await this.withModel(async (model) => judgeStack(await this.build(plan), model)));
    return this.withLeads((await this.tried(judged || plan, retry)).recommendation);
  }

  /** As `build`, after a trial of each chosen skill that has had none. */
  async tried(plan: Plan, retry: readonly string[] = []): Promise<Built> {
    let built = await this.build(plan);
    for (let round = 0; round < TRIAL_ROUNDS; round++) {
      const all = [
        ...built.members,
        ...built.steps.flatMap(({ matches }) => matches.map(({ contender }) => contender)),
      ];
      const due = [
        ...built.members.filter(({ trial }) => !trial),
        ...all.filter(({ key }) => round === 0 && retry.includes(key)),
      ].filter(canBeTried);
      if (due.length === 0) break;
      const distinct = new Map(due.map((each) => [each.skill.fingerprint, each])).values();
      await Promise.all([...distinct].map((each) => this.trials.run(each, () => this.prospects.tree(each))));
      built = await this.build(plan);
    }
    return built;
  }

  private shelves(plan: Plan, catalogue: Catalogue): Shelves {
    const stack = plan.stackId === undefined ? undefined : this.stacks.withId(plan.stackId);
    const inStack = (id: number) => !!stack && skillIdsOf(stack).has(id);
    const loaded = new Map<string, Promise<Prospect | undefined>>();
    return {
      places: this.placesFor(plan),
      setup: catalogue.setup,
      named: (name) => catalogue.named(name),
      placeOf: ({ isInstalled, skill }) => (!isInstalled ? 'outside' : inStack(skill.id) ? 'stack' : 'library'),
      load: (key) => {
        const prospect = loaded.get(key) ?? this.prospects.load(key, catalogue);
        loaded.set(key, prospect);
        return prospect;
      },
      search: async (place, text, limit) => {
        if (place === 'outside') {
          const hits = await this.outside.search(text, { limit });
          return hits.flatMap(({ item, score }) => (item.role === 'skill' ? { key: outsideKey(item.id), score } : []));
        }
        const hits = await this.library.search(text, {
          limit,
          allowed: ({ id }) => place === 'library' || inStack(id),
        });
        return hits.map(({ item, score }) => ({ key: libraryKey(item), score }));
      },
      closeness: (text, keys) => this.prospects.closeness(text, keys, catalogue),
    };
  }

  private placesFor({ stackId }: Plan): Place[] {
    if (stackId === undefined) return ['library', 'outside'];
    return this.stacks.withId(stackId).outsideSearch === 'never'
      ? ['stack', 'library']
      : ['stack', 'library', 'outside'];
  }

  private async withLeads(recommendation: Recommendation): Promise<Recommendation> {
    const open = recommendation.steps.filter((step) => ['no-match', 'only-barred'].includes(step.reason.code));
    if (!this.placesFor(recommendation.plan).includes('outside') || !this.github.settings.enabled)
      return recommendation;
    try {
      for (const step of open.slice(0, ASKED_STEPS)) {
        const found = (await this.github.search(step.title)).filter(({ subscribed }) => !subscribed);
        step.leads = found.slice(0, LEADS).map(({ url, name, description }) => ({ url, name, description }));
      }
    } catch (error) {
      if (!(error instanceof HubError)) throw error;
      recommendation.notices.push(reason('search-failed', { problem: error.message }));
    }
    return recommendation;
  }

  private async withModel<Answer>(ask: (model: Parameters<typeof proposeSteps>[1]) => Promise<Answer>) {
    const signal = AbortSignal.timeout(MODEL_MS);
    try {
      return await ask({ endpoint: await this.providers.endpoint(null), signal });
    } catch (error) {
      const hint = 'Type the steps, one a line: the rest needs no model.';
      if (signal.aborted)
        throw new HubError('PROVIDER_FAILED', 'The model did not answer within three minutes.', { hint });
      if (error instanceof HubError && error.code === 'NO_MODEL')
        throw new HubError('NO_MODEL', 'No model is set up.', { hint });
      throw error;
    }
  }
}
