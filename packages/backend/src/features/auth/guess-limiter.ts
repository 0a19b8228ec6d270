import { Mutex } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { HubError } from '@skillhub/contract';

const WINDOW_SECONDS = 5 * 60;

/** Slows the guessing of passwords. */
export class GuessLimiter {
  private readonly failuresByKey = new RateLimiterMemory({ points: 10, duration: WINDOW_SECONDS });
  private readonly failuresByAddress = new RateLimiterMemory({ points: 100, duration: WINDOW_SECONDS });
  private readonly queues = new LRUCache<string, Mutex>({ max: 1000 });

  /** Tries for one key go one by one: each is counted before it is checked, and a success wipes the count. */
  attempt(key: string, ip: string, check: () => Promise<boolean>): Promise<boolean> {
    const queue = this.queues.get(key) ?? new Mutex();
    this.queues.set(key, queue);
    return queue.runExclusive(async () => {
      await Promise.all([this.failuresByKey.consume(key), this.failuresByAddress.consume(ip)]).catch(tooManyTries);
      if (!(await check())) return false;
      await Promise.all([this.failuresByKey.delete(key), this.failuresByAddress.reward(ip)]);
      return true;
    });
  }
}

function tooManyTries({ msBeforeNext }: RateLimiterRes): never {
  throw new HubError('RATE_LIMITED', 'There have been too many wrong passwords.', {
    hint: `Try again in ${Math.ceil(msBeforeNext / 1000)} seconds.`,
  });
}
