import type { AppMatrix, MatrixAgent, MatrixCell, MatrixRow } from '@skillhub/contract';
import type { AgentProfile } from '../access/agent-profile';
import { switchedOff } from '../access/obstacle-for';
import { appDeclarations } from '../dependencies/app-declarations';
import { dependenciesFirst } from '../dependencies/dependencies-first';
import { graphOf } from '../dependencies/dependency-graph';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { nameKey } from '../skill/skill-name';
import { TimeSlicer } from '../time-slicer';
import type { SkillStore } from '../tools/tool-scope';
import { readColumn, type Column } from './read-column';

export interface Member extends Pick<MatrixAgent, 'id' | 'standing'> {
  agent: AgentProfile;
}

/** An app's skills against its agents. `holder` has its profile. */
export async function buildMatrix(
  members: readonly Member[],
  holder: Skill,
  catalogue: Catalogue,
  store: SkillStore,
): Promise<Pick<AppMatrix, 'wrapper' | 'agents' | 'rows'>> {
  const graph = graphOf(catalogue);
  const slicer = new TimeSlicer();
  const columns: (Column & { key: string })[] = [];
  const agents: MatrixAgent[] = [];
  for (const { agent, id, standing } of members) {
    if (slicer.due) await slicer.pause();
    const column = await readColumn({ agent, catalogue, store });
    columns.push({ ...column, key: nameKey(agent.name) });
    agents.push({ id, name: agent.name, standing, ...column.totals });
  }

  const { declarations, wrapper, tags, profileFault } = appDeclarations(catalogue, holder.id);
  const entries = new Map(
    (profileFault ? [] : holder.manifest.profile?.skills)?.map((entry) => [
      graph.resolve(holder, entry.name)?.name ?? entry.name,
      entry,
    ]),
  );
  const keys = new Set(columns.map(({ key }) => key));
  const declared = new Map(declarations.map((one) => [one.name, one]));
  const ranked = new Set(
    declarations.flatMap(({ name, injectTo }) =>
      entries.has(name) || injectTo.some((agent) => keys.has(nameKey(agent))) ? name : [],
    ),
  );
  // A skill with a place of its own keeps it: whether another pulls it forward differs from agent to agent.
  const { order } = dependenciesFirst([...ranked, ...columns.flatMap(({ effects }) => [...effects.keys()])], (name) => {
    const skill = catalogue.named(name);
    const needed = skill ? graph.dependenciesOf(skill) : [];
    return needed.map((one) => one.skill?.name ?? one.name).filter((each) => !ranked.has(each));
  });

  const rows: MatrixRow[] = [];
  for (const name of order) {
    if (slicer.due) await slicer.pause();
    const [skill, declaration, entry] = [catalogue.named(name), declared.get(name), entries.get(name)];
    const targets = new Set(declaration?.injectTo.map(nameKey));
    const cells = columns.map(({ key, effects }): MatrixCell | null => {
      const [ticked, effect] = [targets.has(key), effects.get(name)];
      return effect ? { ...effect, ticked } : ticked ? { ticked, state: 'unbound', chars: 0 } : null;
    });
    if (!ranked.has(name) && !cells.some(Boolean)) continue;
    const files = [...(declaration?.files ?? skill?.manifest.references ?? [])];
    const present = new Set(
      skill && files.length ? (await store.files(skill)).map(({ path }) => path.normalize()) : [],
    );
    rows.push({
      name,
      id: skill?.id ?? null,
      fault: skill ? (switchedOff(skill) ?? null) : 'missing',
      listed: entry !== undefined,
      ranked: ranked.has(name),
      priority: declaration?.priority ?? null,
      files,
      missingFiles: skill ? files.filter((path) => !present.has(path)) : [],
      set: { priority: entry?.priority ?? null, files: entry?.files ?? null, tag: (skill && tags.get(skill)) ?? null },
      cells,
    });
  }
  return { wrapper: wrapper ?? null, agents, rows };
}
