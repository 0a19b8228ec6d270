import { Mutex } from 'async-mutex';

/** One lock for each key, kept only while someone holds it or waits for it. */
export class KeyedLock {
  private readonly locks = new Map<string, { mutex: Mutex; users: number }>();

  /** Gives the function that lets go, which must be called once. */
  async acquire(key: string): Promise<() => void> {
    const lock = this.locks.get(key) ?? { mutex: new Mutex(), users: 0 };
    this.locks.set(key, lock);
    lock.users++;
    const release = await lock.mutex.acquire();
    return () => {
      release();
      if (--lock.users === 0) this.locks.delete(key);
    };
  }
}
