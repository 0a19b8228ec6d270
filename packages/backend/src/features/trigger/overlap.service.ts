import { isDeepStrictEqual } from 'node:util';
import { Inject, Singleton } from '@midwayjs/core';
import { LRUCache } from 'lru-cache';
import type { OverlapGroup, Rival } from '@skillhub/contract';
import {
  buildSkillContext,
  entryOfSkill,
  readDescriptions,
  searchable,
  type AgentProfile,
  type Catalogue,
  type Descriptions,
  type Skill,
} from '@skillhub/core';
import { SkillLoaderService } from '../skill/skill-loader.service';

const RIVALS = 20;

interface Described {
  id: number;
  name: string;
  summary: string;
}

interface Reading {
  entries: Described[];
  descriptions: Promise<Descriptions<Described>>;
  /** By which skills compete. */
  groups: LRUCache<string, Promise<OverlapGroup[]>>;
}

/** Words are weighed by the whole library, so a pair has one likeness for every agent. Kept until a name or description changes. */
@Singleton()
export class OverlapService {
  @Inject() private loader!: SkillLoaderService;

  private last: { catalogue: Catalogue; reading: Reading } | undefined;

  async groups(agent: AgentProfile | undefined): Promise<OverlapGroup[]> {
    const { descriptions, groups } = this.read();
    const { key, among } = this.competing(agent);
    let found = groups.get(key);
    if (!found) {
      found = descriptions
        .then((read) => read.overlaps(among))
        .then((all) => all.map(({ items, ...rest }) => ({ ids: items.map(({ id }) => id), ...rest })));
      groups.set(key, found);
    }
    return found;
  }

  async rivalsOf(skill: Skill, agent: AgentProfile | undefined): Promise<{ total: number; rivals: Rival[] }> {
    const { entries, descriptions } = this.read();
    const at = entries.findIndex(({ id }) => id === skill.id);
    if (at < 0) return { total: 0, rivals: [] };
    const { total, closest } = (await descriptions).rivalsOf(at, RIVALS, this.competing(agent).among);
    return { total, rivals: closest.map(({ item, ...rest }) => ({ id: item.id, ...rest })) };
  }

  private competing(agent: AgentProfile | undefined) {
    if (!agent) return { key: '' };
    const ids = new Set(buildSkillContext(agent, this.loader.catalogue).visible.map(({ id }) => id));
    return { key: `only ${[...ids].join()}`, among: ({ id }: Described) => ids.has(id) };
  }

  private read(): Reading {
    const { catalogue } = this.loader;
    if (this.last?.catalogue === catalogue) return this.last.reading;
    const entries = [...searchable(catalogue)]
      .map((skill) => ({ id: skill.id, name: skill.name, summary: entryOfSkill(skill).summary }))
      .sort((a, b) => a.id - b.id);
    const reading: Reading =
      this.last && isDeepStrictEqual(this.last.reading.entries, entries)
        ? this.last.reading
        : { entries, descriptions: readDescriptions(entries), groups: new LRUCache({ max: 8 }) };
    this.last = { catalogue, reading };
    return reading;
  }
}
