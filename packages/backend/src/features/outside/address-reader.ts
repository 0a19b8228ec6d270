import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type SubscribeRequest } from '@skillhub/contract';
import { kindOfUrl, readSiteUrl } from '@skillhub/core';
import { GitHostService } from '../install/git-host.service';
import { GitSourceService } from '../install/git-source.service';
import { SiteSourceService } from '../install/site-source.service';
import type { Address } from './outside.entities';

/** Works out which repository or site an admin means. */
@Singleton()
export class AddressReader {
  @Inject() private git!: GitSourceService;
  @Inject() private sites!: SiteSourceService;
  @Inject() private hosts!: GitHostService;

  /** An address that may be either is a site if it has an index, as it is for the `skills` command. */
  async read({ url, branch, version, ...request }: SubscribeRequest): Promise<Address> {
    const allowed = await this.hosts.allowed();
    const kind = request.kind ?? kindOfUrl(url, allowed);
    const hasRef = Boolean(branch?.trim() || version?.trim());
    const site = (): Address => ({ kind: 'well-known', base: readSiteUrl(url, allowed) });
    if (kind === 'well-known') {
      if (hasRef) throw new HubError('VALIDATION', 'A site has no branches or versions.');
      return site();
    }
    const { route, allowedOrigins, commit, ...address } = await this.git.check({ url, branch, version });
    // A host with a mirror is one that the hub should not go to itself.
    const isSite = !kind && !hasRef && !route.mirror && (await this.sites.hasIndex(url));
    return isSite ? site() : { kind: 'git', ...address };
  }
}
