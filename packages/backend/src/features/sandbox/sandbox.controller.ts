import { Inject } from '@midwayjs/core';
import { api, type In, type SecretForm } from '@skillhub/contract';
import { listNeeds, skillFolder, toolsMeant } from '@skillhub/core';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SandboxService } from './sandbox.service';
import { SecretService } from './secret.service';

@ApiController()
export class SandboxController {
  @Inject() private sandboxes!: SandboxService;
  @Inject() private secrets!: SecretService;
  @Inject() private loader!: SkillLoaderService;

  @Route(api.sandboxStatus)
  status() {
    return this.sandboxes.status;
  }

  @Route(api.sandboxProbe)
  probe() {
    return this.sandboxes.probe();
  }

  @Route(api.skillReadiness)
  readiness({ name }: In<'skillReadiness'>) {
    const skill = this.loader.named(name);
    return {
      needs: listNeeds(skill, this.loader.catalogue.setup),
      secrets: this.secrets.describe(skill),
      tools: [...new Set(skill.manifest.conditions.requiresTools.flatMap(toolsMeant))],
      folder: skillFolder(skill),
    };
  }

  @Route(api.skillSetSecret)
  setSecret({ name, variable, value }: SecretForm, { user }: Caller) {
    return this.secrets.set(this.loader.named(name), variable, value, user.username);
  }
}
