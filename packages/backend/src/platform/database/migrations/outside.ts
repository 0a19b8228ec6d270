import { Provide } from '@midwayjs/core';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { refuseToGoBack, schemaKit } from './schema-kit';

@Provide()
export class Outside1799085600000 implements MigrationInterface {
  readonly name = 'Outside1799085600000';

  async up(runner: QueryRunner): Promise<void> {
    const { mysql, short, text, integer, time, key, optional, serial, unique, create } = schemaKit(runner);
    await create(
      'netaclaw_subscription',
      {
        id: serial,
        addressKey: short(64),
        address: text,
        reading: optional(text),
        failure: optional(text),
        stats: optional(text),
        checkedAt: optional(time),
        lastSuccessAt: optional(time),
      },
      unique('addressKey'),
    );
    await create('netaclaw_subscription_blob', {
      subscriptionId: key(integer),
      sha256: key(short(64)),
      part: key(integer),
      bytes: { type: mysql ? 'mediumblob' : 'blob' },
    });
    await create('netaclaw_github', { id: key(integer), server: text, sealedToken: optional(text) });
  }

  readonly down = refuseToGoBack;
}
