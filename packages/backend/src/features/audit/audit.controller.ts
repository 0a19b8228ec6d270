import { Inject } from '@midwayjs/core';
import { api, type AuditFilter } from '@skillhub/contract';
import { ApiController, Route } from '../../platform/http/route';
import { AuditSearch } from './audit-search';

@ApiController()
export class AuditController {
  @Inject() private search!: AuditSearch;

  @Route(api.auditPage)
  page(filter: AuditFilter) {
    return this.search.page(filter);
  }

  @Route(api.auditChoices)
  async choices() {
    return { actors: await this.search.valuesOf('actor'), actions: await this.search.valuesOf('action') };
  }
}
