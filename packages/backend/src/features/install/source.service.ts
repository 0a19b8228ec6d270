import { Inject, Singleton } from '@midwayjs/core';
import type { SourceRequest } from '@skillhub/contract';
import { GitSourceService } from './git-source.service';
import type { JobControl } from './job.service';
import type { ReadableSource } from './read-source';
import { isUpload, UploadService } from './upload.service';

export interface FoundSource {
  /** The one skill that the address names. */
  skill?: string;
  use<Result>(
    options: { few: boolean; keep: boolean },
    job: JobControl,
    work: (source: ReadableSource) => Promise<Result>,
  ): Promise<Result>;
}

/** Makes a repository and an upload look alike to discovery and to the installer. */
@Singleton()
export class SourceService {
  @Inject() private git!: GitSourceService;
  @Inject() private uploads!: UploadService;

  async find(request: SourceRequest): Promise<FoundSource> {
    if (isUpload(request.url)) return { use: (_options, _job, work) => this.uploads.use(request.url, work) };
    const source = await this.git.check(request);
    return { skill: source.skill, use: (options, job, work) => this.git.use(source, options, job, work) };
  }
}
