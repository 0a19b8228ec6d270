import { Provide } from '@midwayjs/core';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { parseAgain } from './parse-again';
import { refuseToGoBack, schemaKit } from './schema-kit';

@Provide()
export class Sandbox1799020800000 implements MigrationInterface {
  readonly name = 'Sandbox1799020800000';

  async up(runner: QueryRunner): Promise<void> {
    const { short, text, integer, time, key, create, addColumn } = schemaKit(runner);
    await addColumn('netaclaw_agent', 'alwaysLoadIds', text);
    await addColumn('netaclaw_agent', 'network', text);
    await addColumn('netaclaw_agent', 'app', text);
    await addColumn('netaclaw_agent', 'profileSkillId', integer);
    await addColumn('netaclaw_agent', 'injectionBudget', integer);
    await addColumn('netaclaw_provider', 'contextTokens', integer);
    await create('netaclaw_secret', { skillId: key(integer), name: key(short(128)), sealed: text, updateTime: time });
    await create(
      'netaclaw_read_count',
      { skillId: key(integer), agentId: key(integer), day: key(integer), total: integer },
      { columnNames: ['day'] },
    );
    await parseAgain(runner);
  }

  readonly down = refuseToGoBack;
}
