import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route } from '../../platform/http/route';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SkillService } from '../skill/skill.service';
import { describeGraph } from './describe-graph';

@ApiController()
export class GraphController {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private skills!: SkillService;

  @Route(api.skillGraph)
  graph({ id }: In<'skillGraph'>) {
    const focus = id === undefined ? undefined : this.skills.withId(id);
    return describeGraph(this.loader.catalogue, (skill) => this.loader.meta(skill).state, focus);
  }
}
