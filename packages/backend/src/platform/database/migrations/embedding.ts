import { Provide } from '@midwayjs/core';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { refuseToGoBack, schemaKit } from './schema-kit';

@Provide()
export class Embedding1799107200000 implements MigrationInterface {
  readonly name = 'Embedding1799107200000';

  async up(runner: QueryRunner): Promise<void> {
    const { text, integer, key, optional, create } = schemaKit(runner);
    await create('netaclaw_embedding', {
      id: key(integer),
      model: text,
      url: optional(text),
      sealedKey: optional(text),
    });
  }

  readonly down = refuseToGoBack;
}
