import { afterAll, afterEach, beforeAll } from 'vitest';
import type { In } from '@skillhub/contract';
import { SiteServer } from './site-server';
import { useHub } from './use-hub';

/** As `useHub`, with an allowed site. Every subscription is ended after each test. */
export function useOutside(env: Record<string, string> = {}) {
  const kit = useHub(env);
  const listed = async (filter: In<'outsidePage'> = {}) =>
    (await kit.hub.admin.call('outsidePage', { size: 200, ...filter })).list;
  const outside = {
    site: undefined as unknown as SiteServer,
    subscribe: (url: string, more: Partial<In<'outsideSubscribe'>> = {}) =>
      kit.hub.admin.call('outsideSubscribe', { url, ...more }),
    refresh: async (id: number) => (await kit.hub.admin.call('outsideRefresh', { id }))[0],
    listed,
    names: async (filter?: In<'outsidePage'>) => (await listed(filter)).map(({ name }) => name),
    /** The listed skills of these names, as they are shown now. */
    picks: async (...names: string[]) =>
      (await listed()).filter(({ name }) => names.includes(name)).map(({ id, fingerprint }) => ({ id, fingerprint })),
    install: async (...names: string[]) =>
      kit.hub.admin.call('outsideInstall', { skills: await outside.picks(...names) }),
  };

  beforeAll(async () => {
    outside.site = await SiteServer.start();
    await kit.hub.admin.call('gitHostsSave', { added: [outside.site.host.origin] });
  });
  afterEach(async () => {
    const { admin } = kit.hub;
    for (const { id } of await admin.call('outsideSources')) await admin.call('outsideUnsubscribe', { id });
    const fromSites = await admin.call('skillList', { source: 'well-known' });
    await admin.call('skillUninstall', { names: fromSites.map(({ name }) => name) });
    outside.site.pages.clear();
    outside.site.host.requests.length = 0;
  });
  afterAll(() => outside.site.host.stop());
  return { kit, outside };
}
