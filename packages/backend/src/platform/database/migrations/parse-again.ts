import type { QueryRunner } from 'typeorm';
import type { Manifest, SkillFile } from '@skillhub/contract';
import { entryAmong, parseTree, sha256, SIDE_FILES, type Revision } from '@skillhub/core';

type Parsed = Pick<Revision, 'files' | 'manifest'>;

/** Brings every stored manifest to today's shape, from the stored files. For any migration that follows a change to it. */
export async function parseAgain(runner: QueryRunner): Promise<void> {
  const select = <Row>(sql: string, ...values: unknown[]) => runner.query(sql, values) as Promise<Row[]>;

  async function manifestOf({ files, manifest }: Parsed): Promise<Manifest> {
    const tree = [];
    const entry = entryAmong(files);
    let isWhole = true;
    for (const file of files) {
      const isRead = file === entry || SIDE_FILES.includes(file.path);
      const parts = isRead
        ? await select<{ bytes: Buffer }>('SELECT bytes FROM netaclaw_blob WHERE sha256 = ? ORDER BY part', file.sha256)
        : [];
      const bytes = Buffer.concat(parts.map((part) => part.bytes));
      isWhole &&= !isRead || sha256(bytes) === file.sha256;
      tree.push({ ...file, bytes });
    }
    // Damaged bytes must not lift a gate, so they only lend the new keys their empty values.
    if (!isWhole) return { ...parseTree(manifest.name, []).manifest, ...manifest };
    return { ...parseTree(manifest.name, tree).manifest, name: manifest.name };
  }

  const skills = await select<{ id: number; manifest: string; files: string }>(
    `SELECT s.id, s.manifest, r.files FROM netaclaw_skill s
     JOIN netaclaw_revision r ON r.skillId = s.id AND r.revision = s.revision`,
  );
  for (const { id, files, manifest: old } of skills) {
    const manifest = await manifestOf({
      files: JSON.parse(files) as SkillFile[],
      manifest: JSON.parse(old) as Manifest,
    });
    const values = [JSON.stringify(manifest), JSON.stringify(manifest.install), id];
    await runner.query('UPDATE netaclaw_skill SET manifest = ?, installSpec = ? WHERE id = ?', values);
  }

  for (const { id } of await select<{ id: number }>("SELECT id FROM netaclaw_proposal WHERE state = 'pending'")) {
    const [row] = await select<{ step: string | null }>('SELECT step FROM netaclaw_proposal WHERE id = ?', id);
    const step = JSON.parse(row?.step ?? 'null') as { live: Parsed; arrival?: { revision: Parsed } } | null;
    if (!step) continue;
    for (const revision of [step.live, step.arrival?.revision])
      if (revision) revision.manifest = await manifestOf(revision);
    await runner.query('UPDATE netaclaw_proposal SET step = ? WHERE id = ?', [JSON.stringify(step), id]);
  }
}
