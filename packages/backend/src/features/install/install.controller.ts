import { Inject } from '@midwayjs/core';
import { api, type In, type InstallRequest, type SourceRequest } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { DiscoveryService } from './discovery.service';
import { GitHostService } from './git-host.service';
import { JobService } from './job.service';
import { SkillInstallerService } from './skill-installer.service';

@ApiController()
export class InstallController {
  @Inject() private discovery!: DiscoveryService;
  @Inject() private installer!: SkillInstallerService;
  @Inject() private jobs!: JobService;
  @Inject() private hosts!: GitHostService;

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

  @Route(api.skillJob)
  job({ jobId }: In<'skillJob'>) {
    return this.jobs.find(jobId);
  }

  @Route(api.skillCancel)
  async cancel({ jobId }: In<'skillCancel'>) {
    return { cancelled: await this.jobs.cancel(jobId) };
  }

  @Route(api.gitHosts)
  gitHosts() {
    return this.hosts.list();
  }

  @Route(api.gitHostsSave)
  saveGitHosts({ added }: In<'gitHostsSave'>) {
    return this.hosts.save(added);
  }
}
