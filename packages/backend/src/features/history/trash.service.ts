import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type SkillUsage, type TrashedSkill } from '@skillhub/contract';
import { nameKey, type Skill } from '@skillhub/core';
import { AgentService } from '../agent/agent.service';
import { usageOf } from '../graph/usage-of';
import { AUTHORED, refuseTaken, usableName } from '../skill/authoring';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SkillRegistryService } from '../skill/skill-registry.service';
import { StackStore } from '../stack/stack-store';

/** Removal that can be undone: a skill in the trash keeps its revisions, its switch and its assignments. */
@Singleton()
export class TrashService {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private registry!: SkillRegistryService;
  @Inject() private agents!: AgentService;
  @Inject() private stacks!: StackStore;

  list(): TrashedSkill[] {
    return this.trash.map(({ id, name, manifest, origin, trashed, updateTime }) => ({
      id,
      name,
      description: manifest.description,
      emoji: manifest.emoji,
      source: origin.source,
      sourceUrl: origin.url,
      reason: trashed ?? 'uninstalled',
      trashedAt: new Date(updateTime).toISOString(),
    }));
  }

  /** What would lose each skill. Those among `names` are not counted as dependents, since they go too. */
  usage(names: string[]): SkillUsage[] {
    const skills = names.map((name) => this.loader.named(name));
    return usageOf(skills, this.agents.all, this.stacks.all, this.loader.catalogue);
  }

  uninstall(names: string[], author: string): Promise<void> {
    return this.registry.change(author, (change) => {
      for (const name of names) change.patch(this.loader.named(name), { trashed: 'uninstalled' });
    });
  }

  /** Each is an id, or a name, which means the last of that name to be removed. */
  restore(wanted: (string | number)[], alias: string | undefined, author: string): Promise<void> {
    return this.registry.change(author, (change) => {
      const oldestFirst = this.trash.toReversed();
      const known = new Map<string | number, Skill>(
        oldestFirst.flatMap((skill) => [
          [skill.id, skill],
          [nameKey(skill.name), skill],
        ]),
      );
      for (const item of wanted) {
        const skill = known.get(typeof item === 'string' ? nameKey(item) : item);
        if (!skill) throw new HubError('SKILL_NOT_FOUND', `The trash holds no skill ${JSON.stringify(item)}.`);
        const name = alias === undefined ? skill.name : usableName(alias);
        refuseTaken(change, name, skill);
        const isGone = skill.trashed === 'vanished' || skill.notices.some(({ code }) => code === 'FOLDER_GONE');
        // With its folder gone, the next scan would only remove it again, so it becomes the hub's own.
        change.patch(skill, {
          trashed: null,
          name,
          ...(isGone && { origin: AUTHORED, notices: [] }),
        });
      }
    });
  }

  /** The latest first. */
  private get trash(): Skill[] {
    return [...this.loader.catalogue.byId.values()]
      .filter((skill) => skill.trashed)
      .sort((a, b) => b.updateTime - a.updateTime || b.id - a.id);
  }
}
