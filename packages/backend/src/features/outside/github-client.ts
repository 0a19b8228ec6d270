import { Type, type Static, type TSchema } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { HubError } from '@skillhub/contract';
import { GITHUB, readJson, WebClient, type WebContext, type WebReply } from '@skillhub/core';

const Repository = Type.Object({
  full_name: Type.String({ pattern: '^[\\w.-]+/[\\w.-]+$' }),
  description: Type.Optional(Type.Union([Type.String(), Type.Null()])),
  stargazers_count: Type.Integer(),
  pushed_at: Type.Union([Type.String(), Type.Null()]),
  archived: Type.Boolean(),
});
export type Repository = Static<typeof Repository>;
const Results = Type.Object({ items: Type.Array(Repository) });

const REPLY_BYTES = 4 * 2 ** 20;
const DEADLINE_MS = 30_000;
/** GitHub takes 256 characters, of which ours are a few. */
const QUERY_CHARS = 240;

/** Only words, so that nothing in the text is read as a qualifier or an operator. */
export function queryFor(need: string): string {
  const words =
    need
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}+#-]*/gu) ?? [];
  const text = words.join(' ');
  if (text === '') throw new HubError('VALIDATION', 'Type a word or two about what you need.');
  if (text.length > QUERY_CHARS)
    throw new HubError('VALIDATION', `GitHub searches for at most ${QUERY_CHARS} characters. Use a few key words.`);
  return `${text} "SKILL.md" in:name,description,topics,readme`;
}

/** GitHub's REST API, or that of a GitHub Enterprise Server. Once told to wait, it asks nothing until then. */
export class GitHubClient {
  /** Searches are counted apart from the rest. */
  private readonly resumeAt = { core: 0, search: 0 };
  private readonly api: string;

  constructor(
    readonly server: string,
    private readonly token: () => string | undefined,
  ) {
    this.api = server === GITHUB ? 'https://api.github.com' : `${server}/api/v3`;
  }

  repository(name: string, context: WebContext): Promise<Repository> {
    return this.get('core', `/repos/${name}`, Repository, context);
  }

  async search(need: string, context: WebContext): Promise<Repository[]> {
    const query = new URLSearchParams({ q: queryFor(need), per_page: '20' });
    return (await this.get('search', `/search/repositories?${query}`, Results, context)).items;
  }

  private async get<Schema extends TSchema>(quota: 'core' | 'search', path: string, schema: Schema, web: WebContext) {
    if (this.resumeAt[quota] > Date.now()) throw limited(this.resumeAt[quota]);
    const token = this.token();
    const headers = { accept: 'application/vnd.github+json', ...(token && { authorization: `Bearer ${token}` }) };
    const deadline = AbortSignal.timeout(DEADLINE_MS);
    // No redirect may take the token elsewhere.
    const allowedOrigins = [new URL(this.api).origin];
    const read = async (reply: WebReply): Promise<Static<Schema>> => {
      const json = await readJson(reply, REPLY_BYTES);
      const { status } = reply;
      const isLimited = status === 429 || (status === 403 && /rate limit/i.test(JSON.stringify(json ?? '')));
      this.resumeAt[quota] = waitUntil(reply, isLimited);
      if (status === 200 && Value.Check(schema, json)) return json;
      if (status !== 200 && this.resumeAt[quota] > Date.now()) throw limited(this.resumeAt[quota]);
      if (status === 401) throw failed('GitHub refused the token.', 'Enter another, or remove it.');
      throw failed(status === 200 ? "The reply is not GitHub's." : `GitHub answered with status ${status}.`);
    };
    const client = new WebClient({ ...web, allowedOrigins, signal: AbortSignal.any([web.signal, deadline]) });
    try {
      return await client.get(this.api + path, read, headers);
    } catch (error) {
      throw deadline.aborted ? failed(`GitHub did not finish within ${DEADLINE_MS / 1000} seconds.`) : error;
    } finally {
      await client.close();
    }
  }
}

/** As GitHub asks: `retry-after`, else the reset of a spent quota, else a minute. */
function waitUntil({ headers }: WebReply, isLimited: boolean): number {
  const [seconds, reset] = [Number(headers.get('retry-after')), Number(headers.get('x-ratelimit-reset'))];
  if (seconds > 0) return Date.now() + seconds * 1000;
  if (headers.get('x-ratelimit-remaining') === '0' && reset * 1000 > Date.now()) return reset * 1000;
  return isLimited ? Date.now() + 60_000 : 0;
}

const failed = (message: string, hint?: string) => new HubError('HOST_FAILED', message, { hint });

const limited = (until: number) =>
  new HubError('RATE_LIMITED', `GitHub's rate limit lifts in ${Math.ceil((until - Date.now()) / 1000)} seconds.`, {
    hint: 'A token raises the limit.',
  });
