import type { IncomingMessage } from 'node:http';
import { Inject } from '@midwayjs/core';
import { api, type In, type InstallRequest, type SourceRequest, type UploadRequest } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { uploadedFiles } from '../../platform/http/uploaded-files';
import { DiscoveryService } from './discovery.service';
import { JobService } from './job.service';
import { SkillInstallerService } from './skill-installer.service';
import { UploadService } from './upload.service';

@ApiController()
export class InstallController {
  @Inject() private discovery!: DiscoveryService;
  @Inject() private installer!: SkillInstallerService;
  @Inject() private jobs!: JobService;
  @Inject() private uploads!: UploadService;

  @Route(api.skillDiscover)
  discover(request: SourceRequest) {
    return this.discovery.discover(request);
  }

  @Route(api.skillPreview)
  preview(request: In<'skillPreview'>) {
    return this.discovery.preview(request);
  }

  @Route(api.skillInstall)
  install(request: InstallRequest, { user }: Caller) {
    return this.installer.install(request, user.username);
  }

  @Route(api.skillUpload)
  async upload({ name, encoding, install, onConflict }: UploadRequest, { user }: Caller, request: IncomingMessage) {
    const uploaded = await this.uploads.receive(uploadedFiles(request, name), encoding);
    if (!install) return uploaded;
    const { results } = await this.installer.install({ url: uploaded.url, skills: '*', onConflict }, user.username);
    return { ...uploaded, results };
  }

  @Route(api.skillJob)
  job({ jobId }: In<'skillJob'>) {
    return this.jobs.find(jobId);
  }

  @Route(api.skillCancel)
  async cancel({ jobId }: In<'skillCancel'>) {
    return { cancelled: await this.jobs.cancel(jobId) };
  }
}
