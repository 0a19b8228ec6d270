import { join } from 'node:path';
import { Config, Init, Inject, Singleton } from '@midwayjs/core';
import {
  bodyAmong,
  entryOfSkill,
  searchable,
  SearchIndex,
  searchLibrary,
  type Skill,
  type SkillIndex,
} from '@skillhub/core';
import { logFault } from '../../platform/report-fault';
import type { Settings } from '../../platform/settings';
import { ContentStore } from '../skill/content-store';
import { SkillLoaderService } from '../skill/skill-loader.service';

/** Keeps the search index in step with the library. */
@Singleton()
export class LibraryIndex {
  @Config('hub') private settings!: Settings;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private contents!: ContentStore;

  index!: SkillIndex;

  @Init()
  init(): void {
    const shelf = { entryOf: entryOfSkill, bodyOf: (skill: Skill) => this.bodyOf(skill), report: logFault };
    this.index = new SearchIndex(shelf, join(this.settings.home, 'cache', 'search', 'library'));
  }

  start(): void {
    const follow = () => this.index.follow(searchable(this.loader.catalogue));
    this.loader.onPublish(follow);
    follow();
  }

  search(text: string, options: Parameters<typeof searchLibrary>[2]) {
    return searchLibrary({ index: this.index, catalogue: this.loader.catalogue }, text, options);
  }

  /** Past the loader's caches, which a pass over the library would empty of what agents read. */
  private async bodyOf({ id, revision }: Skill): Promise<string> {
    return bodyAmong(await this.contents.files(id, revision), this.contents);
  }
}
