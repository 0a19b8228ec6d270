import { Inject, Singleton } from '@midwayjs/core';
import { HubError } from '@skillhub/contract';
import { fileSafeName, TimeSlicer, writeZip, type ZipEntry } from '@skillhub/core';
import type { Download } from '../../platform/http/route';
import { ContentStore } from '../skill/content-store';
import { SkillLoaderService } from '../skill/skill-loader.service';

/** Gives skills back as plain folders. Revisions never change, so the zip shows one moment however long it takes. */
@Singleton()
export class ExportService {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private contents!: ContentStore;

  /** Without `names`, the whole library. */
  async zip(names: string[] | undefined): Promise<Download> {
    const skills = [...new Set(names?.map((name) => this.loader.named(name)) ?? this.loader.catalogue.skills)];
    if (skills.length === 0) throw new HubError('NO_SKILLS', 'There is no skill to export.');

    const entries: ZipEntry[] = [];
    const slicer = new TimeSlicer();
    for (const { id, name, revision, updateTime } of skills.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (slicer.due) await slicer.pause();
      const [folder, time] = [fileSafeName(name), new Date(updateTime)];
      for (const file of await this.contents.files(id, revision)) {
        const read = () => this.contents.bytes(file);
        entries.push({ path: `${folder}/${file.path}`, executable: file.executable, time, read });
      }
    }
    const only = skills.length === 1 ? skills[0] : undefined;
    return { filename: `${only ? fileSafeName(only.name) : 'skills'}.zip`, content: writeZip(entries) };
  }
}
