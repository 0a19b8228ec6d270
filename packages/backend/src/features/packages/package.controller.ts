import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { PackageService } from './package.service';

@ApiController()
export class PackageController {
  @Inject() private packages!: PackageService;
  @Inject() private loader!: SkillLoaderService;

  @Route(api.skillInstallDeps)
  async install({ name, wait = true }: In<'skillInstallDeps'>, { user }: Caller) {
    const { run, ended } = this.packages.install(this.loader.named(name), user.username);
    if (!wait) return { logs: run.logs };
    await ended;
    return { success: run.state === 'succeeded', logs: run.logs };
  }

  @Route(api.skillDepsStatus)
  status({ name }: In<'skillDepsStatus'>, { user }: Caller) {
    const { run, ...status } = this.packages.status(this.loader.named(name));
    return { ...status, run: run && { ...run, logs: user.role === 'admin' ? run.logs : [] } };
  }

  @Route(api.skillCancelDeps)
  async cancel({ name }: In<'skillCancelDeps'>) {
    return { cancelled: await this.packages.cancel(this.loader.named(name)) };
  }
}
