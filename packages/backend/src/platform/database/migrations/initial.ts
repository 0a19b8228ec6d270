import { Provide } from '@midwayjs/core';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { refuseToGoBack, schemaKit } from './schema-kit';

@Provide()
export class Initial1798848000000 implements MigrationInterface {
  readonly name = 'Initial1798848000000';

  async up(runner: QueryRunner): Promise<void> {
    const { mysql, short, text, integer, time, key, optional, serial, unique, create } = schemaKit(runner);

    await create(
      'base_user',
      {
        id: serial,
        username: short(255),
        nameKey: optional(short(512)),
        passwordHash: text,
        role: short(16),
        state: short(16),
        createTime: time,
        lastLoginAt: optional(time),
      },
      unique('nameKey'),
    );
    await create(
      'base_token',
      {
        id: serial,
        hash: short(64),
        userId: integer,
        kind: short(16),
        name: short(255),
        ending: short(4),
        role: short(16),
        createTime: time,
        expiresAt: optional(time),
        lastUsedAt: optional(time),
      },
      unique('hash'),
      { columnNames: ['userId'] },
    );
    await create('base_access', { id: key(integer), generation: time });
    await runner.query('REPLACE INTO base_access (id, generation) VALUES (1, 0)');
    await create(
      'base_audit',
      { id: serial, time, actor: short(255), action: short(64), subject: short(512), words: text, detail: text },
      { columnNames: ['actor'] },
      { columnNames: ['action'] },
    );

    await create('netaclaw_git_host', { origin: key(short(300)) });
    await create('netaclaw_git_connection', {
      scope: key(short(600)),
      username: text,
      sealedToken: optional(text),
      sealedKey: optional(text),
      publicKey: text,
      sshAddress: text,
      hostKey: optional(text),
      sealedProxy: optional(text),
      proxy: text,
      mirror: text,
      ca: text,
    });
    await create('netaclaw_library', {
      id: key(integer),
      generation: time,
      lastSkillId: integer,
      lastProposalId: integer,
    });
    await create('netaclaw_blob', {
      sha256: key(short(64)),
      part: key(integer),
      bytes: { type: mysql ? 'mediumblob' : 'blob' },
    });
    await create('netaclaw_revision', {
      skillId: key(integer),
      revision: key(integer),
      fingerprint: short(64),
      files: text,
      vetting: text,
      upstreamRevision: integer,
      cause: short(16),
      author: short(255),
      parent: optional(integer),
      origin: text,
      createTime: time,
    });
    await create(
      'netaclaw_skill',
      {
        id: key(integer),
        name: short(255),
        nameKey: optional(short(512)),
        label: optional(text),
        held: integer,
        ownerAgentId: optional(integer),
        description: text,
        skillType: short(16),
        tags: text,
        status: integer,
        version: optional(text),
        source: short(16),
        sourceUrl: optional(text),
        installSpec: text,
        metadata: text,
        manifest: text,
        diagnostics: text,
        notices: text,
        origin: text,
        revision: integer,
        fingerprint: short(64),
        upstreamRevision: integer,
        upstreamFingerprint: short(64),
        trashed: optional(short(16)),
        installedAt: time,
        createTime: time,
        updateTime: time,
      },
      unique('nameKey'),
    );
    await create(
      'netaclaw_proposal',
      {
        id: key(integer),
        kind: short(16),
        state: short(16),
        skillId: optional(integer),
        name: short(255),
        baseRevision: integer,
        fingerprint: short(64),
        liveFingerprint: short(64),
        seriousFindings: integer,
        step: text,
        author: short(255),
        agentId: optional(integer),
        conversation: text,
        decidedBy: optional(short(255)),
        createTime: time,
        updateTime: time,
      },
      { columnNames: ['state'] },
    );
    await create('netaclaw_verdict', { fingerprint: key(short(64)), acceptance: text, review: text });
    await create('netaclaw_update_check', { skillId: key(integer), result: text });
    await create('netaclaw_agent', {
      id: serial,
      name: short(255),
      description: text,
      systemPrompt: text,
      skillIds: text,
      tools: text,
      providerId: optional(integer),
      catalogueBudget: integer,
      autoApprove: integer,
      trashedAt: optional(time),
      createTime: time,
      updateTime: time,
    });
    await create('netaclaw_provider', {
      id: serial,
      name: short(255),
      kind: short(16),
      baseUrl: text,
      model: text,
      sealedKey: optional(text),
      isDefault: integer,
    });
    await create(
      'netaclaw_conversation',
      { id: key(short(64)), userId: integer, agentId: integer, title: text, createTime: time, updateTime: time },
      { columnNames: ['userId'] },
    );
    await create('netaclaw_message', {
      conversationId: key(short(64)),
      position: key(integer),
      message: text,
      createTime: time,
    });
    await runner.query(
      'REPLACE INTO netaclaw_library (id, generation, lastSkillId, lastProposalId) VALUES (1, 0, 0, 0)',
    );
  }

  readonly down = refuseToGoBack;
}
