import type { QueryRunner } from 'typeorm';
import type { Diagnostic, Manifest, SkillFile } from '@skillhub/contract';
import { entryAmong, parseTree, sha256, SIDE_FILES, type Revision } from '@skillhub/core';

type Parsed = Pick<Revision, 'files' | 'manifest' | 'diagnostics'>;

/** Brings every stored manifest to today's shape, from the stored files. For any migration that follows a change to it. */
export async function parseAgain(runner: QueryRunner): Promise<void> {
  const select = <Row>(sql: string, ...values: unknown[]) => runner.query(sql, values) as Promise<Row[]>;

  async function parse({ files, manifest, diagnostics }: Parsed): Promise<Omit<Parsed, 'files'>> {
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
    if (!isWhole) return { manifest: { ...parseTree(manifest.name, []).manifest, ...manifest }, diagnostics };
    const fresh = parseTree(manifest.name, tree);
    // Only what is said of the side files is taken afresh: the rest depends on the folder, or on the whole tree.
    const isOfSideFile = ({ file = '' }: Diagnostic) => SIDE_FILES.includes(file);
    return {
      manifest: { ...fresh.manifest, name: manifest.name },
      diagnostics: [...diagnostics.filter((note) => !isOfSideFile(note)), ...fresh.diagnostics.filter(isOfSideFile)],
    };
  }

  const skills = await select<{ id: number } & Record<keyof Parsed, string>>(
    `SELECT s.id, s.manifest, s.diagnostics, r.files FROM netaclaw_skill s
     JOIN netaclaw_revision r ON r.skillId = s.id AND r.revision = s.revision`,
  );
  for (const { id, ...row } of skills) {
    const { manifest, diagnostics } = await parse({
      files: JSON.parse(row.files) as SkillFile[],
      manifest: JSON.parse(row.manifest) as Manifest,
      diagnostics: JSON.parse(row.diagnostics) as Diagnostic[],
    });
    const values = [manifest, manifest.install, diagnostics].map((value) => JSON.stringify(value));
    await runner.query('UPDATE netaclaw_skill SET manifest = ?, installSpec = ?, diagnostics = ? WHERE id = ?', [
      ...values,
      id,
    ]);
  }

  for (const { id } of await select<{ id: number }>("SELECT id FROM netaclaw_proposal WHERE state = 'pending'")) {
    const [row] = await select<{ step: string | null }>('SELECT step FROM netaclaw_proposal WHERE id = ?', id);
    const step = JSON.parse(row?.step ?? 'null') as { live: Parsed; arrival?: { revision: Parsed } } | null;
    if (!step) continue;
    for (const revision of [step.live, step.arrival?.revision])
      if (revision) Object.assign(revision, await parse(revision));
    await runner.query('UPDATE netaclaw_proposal SET step = ? WHERE id = ?', [JSON.stringify(step), id]);
  }
}
