import { Singleton } from '@midwayjs/core';

@Singleton()
export class PackageService {
  async start(): Promise<void> {}

  async stop(): Promise<void> {}
}
