import { Provide } from '@midwayjs/core';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { refuseToGoBack, schemaKit } from './schema-kit';

@Provide()
export class Builder1799110800000 implements MigrationInterface {
  readonly name = 'Builder1799110800000';

  async up(runner: QueryRunner): Promise<void> {
    const { short, text, integer, time, key, optional, create } = schemaKit(runner);
    await create('netaclaw_trial', { fingerprint: key(short(80)), trial: text });
    await create('netaclaw_stack_draft', {
      id: key(short(64)),
      plan: text,
      agentId: integer,
      agent: text,
      user: optional(text),
      updateTime: time,
    });
  }

  readonly down = refuseToGoBack;
}
