import { Inject, Singleton } from '@midwayjs/core';
import { safeArrivals } from '@skillhub/core';
import { ACTORS } from '../../platform/audit-log';
import { logFault } from '../../platform/report-fault';
import { AgentService } from '../agent/agent.service';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { StackStore } from './stack-store';
import type { LiveStack } from './stack.entity';
import { StackService } from './stack.service';

/** Gives a stack's missing skills their place when they are installed, where that needs nobody's word. */
@Singleton()
export class ArrivalService {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private agents!: AgentService;
  @Inject() private store!: StackStore;
  @Inject() private stacks!: StackService;

  /** Await it before judging a stack, so that the reply to an install is never ahead of the stack. */
  settled: Promise<void> = Promise.resolve();

  start(): void {
    const look = () => {
      if (this.store.all.some((stack) => this.arrivals(stack).length)) this.settled = this.settled.then(this.admit);
    };
    this.loader.onPublish(look);
    look();
  }

  private readonly admit = () =>
    this.stacks
      .change(ACTORS.server, async (change) => {
        for (const stack of await this.store.committed()) {
          const names = this.arrivals(stack);
          if (names.length) await this.stacks.confirmWithin(change, stack.id, names);
        }
      })
      .catch((error: unknown) => logFault('Adding new skills to their stacks', error));

  private arrivals(stack: LiveStack): string[] {
    return safeArrivals(stack, this.agents.having(stack.id), this.loader.catalogue);
  }
}
