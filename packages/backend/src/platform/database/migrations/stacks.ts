import { Provide } from '@midwayjs/core';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { refuseToGoBack, schemaKit } from './schema-kit';

@Provide()
export class Stacks1799082000000 implements MigrationInterface {
  readonly name = 'Stacks1799082000000';

  async up(runner: QueryRunner): Promise<void> {
    const { short, text, integer, time, optional, serial, create, addColumn } = schemaKit(runner);
    await create('netaclaw_stack', {
      id: serial,
      name: short(100),
      revision: integer,
      members: text,
      routes: text,
      outsideSearch: short(40),
      record: optional(text),
      trashedAt: optional(time),
      createTime: time,
      updateTime: time,
    });
    await addColumn('netaclaw_agent', 'stackId', integer);
  }

  readonly down = refuseToGoBack;
}
