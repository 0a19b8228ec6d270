import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parseTree, type FileContent } from '../packages/core/src/tree/prepare-revision';
import { vetTree } from '../packages/core/src/vetting/vet-tree';
import type { Corpus } from './corpus-folder';
import { median, ms, type Row } from './measure';

/** The scanner alone, in this process: how many of the corpus's skills it holds, and what each costs. */
export function* benchVetting(corpus: Pick<Corpus, 'files'>, rounds: number): Generator<Row> {
  const skills = skillsUnder(corpus.files).map((files) => ({ files, manifest: parseTree('skill', files).manifest }));
  let held = 0;
  const times = Array.from({ length: rounds }, () => {
    const start = performance.now();
    const results = skills.map(({ files, manifest }) => vetTree(files, manifest));
    held = results.filter(({ findings }) => findings.some(({ severity }) => severity === 'serious')).length;
    return (performance.now() - start) / skills.length;
  });
  const share = held / skills.length;
  const ours = `${held} of ${skills.length} (${(share * 100).toFixed(1)}%)`;
  yield { work: 'Vetting: skills of the corpus held', ours, target: '2%', met: share <= 0.02 };
  yield { work: 'Vetting: time for a skill', ours: ms(median(times)), target: '0.5 ms', met: median(times) <= 0.5 };
}

/** A file belongs to the nearest SKILL.md above it. */
function skillsUnder(root: string): FileContent[][] {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const tops = entries.filter(({ name }) => name.toLowerCase() === 'skill.md');
  const skills = new Map(tops.map(({ parentPath }): [string, FileContent[]] => [parentPath, []]));
  for (const { parentPath, name } of entries) {
    const path = join(parentPath, name);
    let folder = parentPath;
    while (!skills.has(folder) && folder.length > root.length) folder = dirname(folder);
    skills.get(folder)?.push({ path: relative(folder, path), executable: false, bytes: readFileSync(path) });
  }
  return [...skills.values()];
}
