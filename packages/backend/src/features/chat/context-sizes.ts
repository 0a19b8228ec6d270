import { Singleton } from '@midwayjs/core';
import { LRUCache } from 'lru-cache';
import type { ContextSize } from '@skillhub/core';
import type { ChatModel } from '../agent/provider.service';

const HOUR_MS = 3_600_000;

/** What providers' refusals have taught. It is soon forgotten, because a model may be restarted with a larger context. */
@Singleton()
export class ContextSizes {
  private readonly learned = new LRUCache<string, number>({ max: 10_000, ttl: HOUR_MS });

  /** A stated size holds for all. One found by trial depends on the text, so it holds for its conversation alone. */
  of({ baseUrl, model, contextTokens }: ChatModel, conversationId: string): ContextSize {
    const shared = JSON.stringify([baseUrl, model, contextTokens]);
    const own = shared + conversationId;
    return {
      set: contextTokens ?? Infinity,
      learned: () => Math.min(...[shared, own].map((key) => this.learned.get(key) ?? Infinity)),
      learn: ({ stated, working }) => {
        if (stated) this.learned.set(shared, stated);
        this.learned.set(own, working);
      },
    };
  }
}
