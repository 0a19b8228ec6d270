import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route } from '../../platform/http/route';
import { ExportService } from './export.service';

@ApiController()
export class ExportController {
  @Inject() private exports!: ExportService;

  @Route(api.skillExport)
  export({ names }: In<'skillExport'>) {
    return this.exports.zip(names);
  }
}
