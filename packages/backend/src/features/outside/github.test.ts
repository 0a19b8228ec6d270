import { afterEach, beforeEach, expect, it } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { useOutside } from '@skillhub/testkit/use-outside';

const { kit, outside } = useOutside();
const PUSHED = '2030-01-31T09:00:00Z';
const repository = (full_name) => ({
  full_name,
  description: null,
  stargazers_count: 42,
  pushed_at: PUSHED,
  archived: false,
});
const optIn = (more = {}) => kit.hub.admin.call('githubSave', { enabled: true, server: kit.git.origin, ...more });
const search = (query = 'pdf') => kit.hub.admin.attempt('githubSearch', { query });
const subscribe = () => outside.subscribe(kit.repo({ 'SKILL.md': skillMd('a') }).url);

let [calls, found, refusal] = [[], [], undefined];
beforeEach(() => {
  [calls, found, refusal] = [[], [], undefined];
  kit.git.intercept = ({ url, headers }, response) => {
    const { pathname, searchParams } = new URL(url, kit.git.origin);
    if (!pathname.startsWith('/api/v3/')) return false;
    calls.push({ pathname, q: searchParams.get('q'), token: headers.authorization });
    const usual = pathname.includes('/search/') ? { items: found.map(repository) } : repository(pathname.slice(14));
    const { status = 200, body = usual, ...more } = refusal ?? {};
    response.writeHead(status, more).end(JSON.stringify(body));
    return true;
  };
});
afterEach(() => kit.hub.admin.call('githubSave', { enabled: false }));

it('asks nothing until an admin opts in, then keeps the stars, and forgets them on opting out', async () => {
  const { id, stats } = await subscribe();
  expect([stats, (await search()).error, calls]).toEqual([null, 'NOT_ENABLED', []]);

  await optIn();
  const shown = async () => (await outside.listed())[0].subscription.stats;
  await expect.poll(shown).toMatchObject({ stars: 42, pushedAt: PUSHED });
  await kit.hub.restart();
  expect(await outside.refresh(id)).toMatchObject({ stats: { stars: 42 } });
  expect(calls).toHaveLength(1);

  await kit.hub.admin.call('githubSave', { enabled: false });
  expect(await shown()).toBeNull();
});

it.each([{ status: 404 }, { body: { stargazers_count: 'many' } }])('leaves the stars unknown on %j', async (reply) => {
  await optIn();
  refusal = reply;
  expect(await subscribe()).toMatchObject({ state: 'current', stats: null });
  expect(calls).toHaveLength(1);
});

it('searches for the words alone, and marks what is subscribed to', async () => {
  await optIn({ token: ' secret-token\n' });
  found = [(await subscribe()).title, 'acme/other'];
  expect((await search('PDF "forms" OR user:acme 表单')).data).toMatchObject([
    { subscribed: true },
    { subscribed: false, url: `${kit.git.origin}/acme/other`, stats: { stars: 42 } },
  ]);
  expect(calls.at(-1)).toEqual({
    pathname: '/api/v3/search/repositories',
    q: 'pdf forms or user acme 表单 "SKILL.md" in:name,description,topics,readme',
    token: 'Bearer secret-token',
  });
  for (const query of ['?', 'word '.repeat(60)]) expect((await search(query)).error).toBe('VALIDATION');
  const told = JSON.stringify([await kit.hub.admin.call('auditPage'), await kit.hub.admin.call('githubSettings')]);
  expect(told).not.toMatch(/secret-token|forms/);
});

it('takes the token to no other server, by a redirect or by a change of the setting', async () => {
  await optIn({ token: 'secret-token' });
  refusal = { status: 302, location: `${outside.site.host.origin}/api/v3/search/repositories` };
  expect((await search()).error).toBe('HOST_NOT_ALLOWED');
  expect(outside.site.host.requests).toEqual([]);
  expect(await optIn()).toMatchObject({ hasToken: true });
  expect(await optIn({ server: outside.site.host.origin })).toMatchObject({ hasToken: false });
});

const reset = String(Math.ceil(Date.now() / 1000) + 3600);
it.each([
  { status: 429, 'retry-after': '600' },
  { status: 403, 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
  { status: 200, 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
  { status: 403, body: { message: 'You have exceeded a secondary rate limit.' } },
])('searches no more after %j, and still asks for stars', async (reply) => {
  await optIn();
  refusal = reply;
  expect((await search()).error).toBe(reply.status === 200 ? undefined : 'RATE_LIMITED');
  refusal = undefined;
  expect([(await search()).error, calls.length]).toEqual(['RATE_LIMITED', 1]);
  expect(await subscribe()).toMatchObject({ stats: { stars: 42 } });
});
