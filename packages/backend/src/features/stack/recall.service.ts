import { Inject, Singleton } from '@midwayjs/core';
import type { RecallCheck } from '@skillhub/contract';
import { checkRecall, planWhole } from '@skillhub/core';
import { Broadcaster } from '../../platform/broadcaster';
import { logFault } from '../../platform/report-fault';
import { LibraryIndex } from '../search/library-index';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { StackStore } from './stack-store';
import type { LiveStack } from './stack.entity';

interface Run {
  /** All that its result depends on. */
  basis: string;
  /** Gives nothing if a later run took over. */
  ended: Promise<RecallCheck | undefined>;
  result?: RecallCheck;
}

/** Runs a stack's recall check whenever the stack or a skill that it needs has changed. Results are only held in memory. */
@Singleton()
export class RecallService {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private library!: LibraryIndex;
  @Inject() private store!: StackStore;
  @Inject() private broadcaster!: Broadcaster;
  private readonly runs = new Map<number, Run>();
  private queue: Promise<unknown> = Promise.resolve();

  start(): void {
    const follow = () => {
      const { all } = this.store;
      for (const id of this.runs.keys()) if (!all.some((stack) => stack.id === id)) this.runs.delete(id);
      for (const stack of all) this.runOf(stack);
    };
    this.loader.onPublish(follow);
    this.store.onChange(follow);
    follow();
  }

  /** Null while it runs: an earlier result would be about something else. */
  latest(stack: LiveStack): RecallCheck | null {
    return this.runOf(stack).result ?? null;
  }

  /** Waits for the check of the stack as it is. */
  async result(id: number): Promise<RecallCheck> {
    return (await this.runOf(this.store.withId(id)).ended) ?? this.result(id);
  }

  private runOf(stack: LiveStack): Run {
    const { catalogue } = this.loader;
    const { index } = this.library;
    const { plan, problems } = planWhole(stack, { catalogue });
    const skills = plan.map(({ id, name }) => [id, name, catalogue.byId.get(id)?.fingerprint]);
    const basis = JSON.stringify([stack.revision, skills, problems, index.progress.vectors !== undefined]);
    const known = this.runs.get(stack.id);
    if (known?.basis === basis) return known;

    const isStale = () => this.runs.get(stack.id) !== run;
    const run: Run = {
      basis,
      ended: this.queue.then(async () => {
        run.result = await checkRecall(stack, { catalogue, index }, isStale);
        if (!isStale()) this.announce();
        return isStale() ? undefined : run.result;
      }),
    };
    this.queue = run.ended.catch((error: unknown) => {
      logFault('A recall check', error);
      if (!isStale()) this.runs.delete(stack.id);
    });
    this.runs.set(stack.id, run);
    return run;
  }

  private announce(): void {
    this.broadcaster.to('operator').emit('stacks_changed');
  }
}
