import { Inject } from '@midwayjs/core';
import { api, type GitConnectionForm, type In } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { GitConnectionService } from './git-connection.service';
import { GitHostService } from './git-host.service';
import { GitSourceService } from './git-source.service';
import { JobService } from './job.service';

@ApiController()
export class GitSettingsController {
  @Inject() private hosts!: GitHostService;
  @Inject() private connections!: GitConnectionService;
  @Inject() private sources!: GitSourceService;
  @Inject() private jobs!: JobService;

  @Route(api.gitHosts)
  gitHosts() {
    return this.hosts.list();
  }

  @Route(api.gitHostsSave)
  saveGitHosts({ added }: In<'gitHostsSave'>, { user }: Caller) {
    return this.hosts.save(added, user.username);
  }

  @Route(api.gitConnections)
  list() {
    return this.connections.list();
  }

  @Route(api.gitConnectionSave)
  save(form: GitConnectionForm, { user }: Caller) {
    return this.connections.save(form, user.username);
  }

  @Route(api.gitConnectionDelete)
  remove({ scope }: In<'gitConnectionDelete'>, { user }: Caller) {
    return this.connections.remove(scope, user.username);
  }

  @Route(api.gitConnectionTest)
  async test({ url }: In<'gitConnectionTest'>) {
    const source = await this.sources.check({ url });
    return this.jobs.start((job) => this.sources.probe(source, job)).result;
  }
}
