import { Provide } from '@midwayjs/core';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { refuseToGoBack, schemaKit } from './schema-kit';

@Provide()
export class AlwaysList1799082600000 implements MigrationInterface {
  readonly name = 'AlwaysList1799082600000';

  async up(runner: QueryRunner): Promise<void> {
    const { text, addColumn } = schemaKit(runner);
    await addColumn('netaclaw_agent', 'alwaysListIds', text);
  }

  readonly down = refuseToGoBack;
}
