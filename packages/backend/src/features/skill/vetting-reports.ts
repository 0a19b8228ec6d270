import { Inject, Singleton } from '@midwayjs/core';
import type { VettingReport } from '@skillhub/contract';
import type { Revision } from '@skillhub/core';
import { Database } from '../../platform/database/database';
import { VerdictEntity } from './proposal.entities';

@Singleton()
export class VettingReports {
  @Inject() private database!: Database;

  /** The rules' findings, with a model's after them, and who accepted them. */
  async of({ fingerprint, vetting }: Pick<Revision, 'fingerprint' | 'vetting'>): Promise<VettingReport> {
    const { acceptance, review } =
      (await this.database.run((manager) => manager.findOneBy(VerdictEntity, { fingerprint }))) ?? {};
    return {
      ...vetting,
      findings: [...vetting.findings, ...(review?.findings ?? [])],
      acceptance: acceptance ? { by: acceptance.by, time: new Date(acceptance.time).toISOString() } : null,
      review: review ? { model: review.model, unread: review.unread, time: new Date(review.time).toISOString() } : null,
    };
  }
}
