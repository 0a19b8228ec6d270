import { Singleton } from '@midwayjs/core';

@Singleton()
export class ReadCounter {
  count(_skillId: number, _agentId: number): void {}

  start(): void {}

  async stop(): Promise<void> {}
}
