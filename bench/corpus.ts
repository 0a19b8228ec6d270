// Installs every corpus repository over git HTTP into one hub, and checks each skill against the files on disk.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DEFAULT_CORPUS, withCorpus } from './corpus-folder';

const LEAST_USABLE = 0.998;

await withCorpus(process.argv[2] ?? DEFAULT_CORPUS, async ({ files, repositories, host, newHub }) => {
  const { admin } = await newHub();
  const faults: string[] = [];
  const tally = new Map<string, number>();
  const count = (what: string, more = 1) => tally.set(what, (tally.get(what) ?? 0) + more);

  for (const repository of repositories) {
    const onDisk = readdirSync(join(files, repository), { recursive: true, encoding: 'utf8' })
      .filter((path) => basename(path).toLowerCase() === 'skill.md')
      .map(dirname)
      .filter((folder, index, all) => all.indexOf(folder) === index);
    const { results = [] } = await admin.call('skillInstall', {
      url: host.url(repository),
      skills: '*',
      onConflict: 'rename',
    });
    const reported = new Set(results.flatMap((result) => [result.path, ...result.copies]));
    faults.push(
      ...onDisk.filter((path) => !reported.has(path)).map((path) => `${repository}: ${path} is not accounted for`),
    );
    count('skill folders on disk', onDisk.length);
    for (const { path, outcome, detail, reason, copies } of results) {
      count(`${outcome} (${detail})`);
      count('folded as identical copies', copies.length);
      if (outcome === 'installed' || outcome === 'unchanged') count('usable', 1 + copies.length);
      else console.log(`${repository}: ${path}: ${reason}`);
    }
  }

  const { id } = await admin.call('agentAdd', {
    name: 'reader',
    skills: '*',
    tools: ['read_file', 'write_file', 'list_dir'],
  });
  for (const { code } of (await admin.call('agentContext', { id })).skills)
    count(`for an agent with every skill: ${code}`);
  for (const meta of await admin.call('skillMetas')) {
    count(`state ${meta.state}`);
    const repository = new URL(meta.sourceUrl ?? '').pathname.slice(1, -'.git'.length);
    const { files: stored, manifest, frontmatter } = await admin.call('skillInfo', { id: meta.id });
    for (const { path, sha256 } of stored) {
      const digest = createHash('sha256')
        .update(readFileSync(join(files, repository, meta.path, path)))
        .digest('hex');
      if (digest === sha256) count('files equal to those on disk');
      else faults.push(`${meta.name}: ${path} differs`);
    }
    const read = await admin.call('agentTool', { id, name: 'read_skill', args: { name: meta.name } });
    if (!read.isError) count('read by that agent');
    if (!('depends_on' in frontmatter)) continue;
    count('declare depends_on');
    const missing = meta.diagnostics.find(({ code }) => code === 'DEPENDENCY_MISSING')?.message ?? '';
    for (const name of manifest.dependsOn) {
      count(missing.includes(name) ? 'dependencies named as missing' : 'dependencies resolved');
      if (!read.isError && !read.text.split('\n---\n')[0]?.includes(`"${name}`))
        faults.push(`${meta.name}: read_skill does not name ${name}`);
    }
    if (meta.diagnostics.some(({ code }) => code === 'DEPENDENCY_CYCLE')) count('in a cycle');
  }

  const usable = (tally.get('usable') ?? 0) / (tally.get('skill folders on disk') ?? 0);
  if (!(usable >= LEAST_USABLE)) faults.push(`Under ${LEAST_USABLE * 100}% are usable`);
  console.table(Object.fromEntries(tally));
  console.log(
    `${repositories.length} repositories, ${(usable * 100).toFixed(2)}% usable`,
    ...faults.map((fault) => `\n${fault}`),
  );
  process.exitCode = faults.length ? 1 : 0;
});
