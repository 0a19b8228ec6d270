import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { HubError, LIMITS } from '@skillhub/contract';
import { mebibytes } from '../../mebibytes';
import { fingerprint } from '../../tree/fingerprint';
import { entryAmong, ENTRY_FILE } from '../../tree/paths';
import type { Upload } from '../upload/arrange-upload';
import { readUpload, type UploadedFile } from '../upload/read-upload';
import { readJson } from '../web/read-json';
import { WebClient, type WebContext, type WebReply } from '../web/web-client';
import { badIndex, readIndex, type IndexEntry, type SiteIndex } from './read-index';

/** One entry's files under a folder of its name. Where the index has no digest, this one is of the files. */
export interface Artifact extends Upload {
  digest: string;
}

const PLACES = ['/.well-known/agent-skills/index.json', '/.well-known/skills/index.json'];
/** A skill at the limit, with room for an archive's headers. */
const ARTIFACT_BYTES = LIMITS.skillBytes + 4 * 2 ** 20;

/** One visit to a site that publishes skills, within the limits on time and size that a git fetch has. */
export class Site {
  /** Aborted if the whole visit has failed, and not one entry alone. */
  readonly signal: AbortSignal;
  private readonly web: WebClient;
  private readonly cap = new AbortController();
  private readonly deadline = setTimeout(() => this.stop(`${LIMITS.fetchSeconds} seconds`), LIMITS.fetchSeconds * 1000);
  private bytes = 0;

  constructor(
    readonly base: string,
    context: WebContext,
  ) {
    this.signal = AbortSignal.any([context.signal, this.cap.signal]);
    this.web = new WebClient({ ...context, signal: this.signal });
  }

  close(): Promise<void> {
    clearTimeout(this.deadline);
    return this.web.close();
  }

  async index(): Promise<SiteIndex> {
    let denial: HubError | undefined;
    for (const place of PLACES) {
      const index = await this.web.get(this.base + place, async (reply) => {
        // A bucket that may not be listed says this of any file that it lacks.
        if (reply.status === 403) denial = failureOf(reply);
        if ([403, 404, 410].includes(reply.status)) return undefined;
        const json = await readJson(succeeded(reply), LIMITS.indexBytes);
        if (json !== undefined) return readIndex(json, reply.url);
        // Many sites answer any path with their front page.
        if (reply.headers.get('content-type')?.includes('html')) return undefined;
        throw badIndex('The index is not JSON.');
      });
      if (index) return index;
    }
    const hint = `Nothing was found at ${PLACES.join(' or ')}. Check the address.`;
    throw denial ?? new HubError('NO_SKILLS', `${this.base} has no index of skills.`, { hint });
  }

  /** Unpacks into `folder`, which is the caller's to remove. Nothing is unpacked before its digest is verified. */
  async artifact(entry: IndexEntry, folder: string): Promise<Artifact> {
    const unpack = (files: AsyncIterable<UploadedFile> | UploadedFile[]) =>
      readUpload(files, folder, { maxBytes: ARTIFACT_BYTES }).catch(reworded);
    const { tree, diagnostics } = await (entry.digest === undefined
      ? unpack(this.filesOf(entry.name, entry.files))
      : this.web.get(entry.url, (reply) =>
          unpack([{ name: ENTRY_FILE, content: this.verified(succeeded(reply), entry.digest) }]),
        ));
    if (!entryAmong(tree.entries)) throw badIndex('Its archive has no SKILL.md at the root.');
    for (const size of (await tree.measure(tree.entries.map(({ id }) => id))).values()) this.count(size);
    return {
      tree: { ...tree, entries: tree.entries.map((file) => ({ ...file, path: `${entry.name}/${file.path}` })) },
      diagnostics,
      digest: entry.digest ?? fingerprint(tree.entries.map((file) => ({ ...file, sha256: file.id }))),
    };
  }

  private async *filesOf(name: string, files: { path: string; url: string }[]): AsyncGenerator<UploadedFile> {
    for (const { path, url } of files) {
      const bytes = await this.web.get(url, (reply) => buffer(succeeded(reply).body(LIMITS.fileBytes)));
      yield { name: `${name}/${path}`, content: Readable.from([bytes]) };
    }
  }

  private async *verified(reply: WebReply, digest: string): AsyncGenerator<Buffer> {
    const hash = createHash('sha256');
    for await (const chunk of reply.body(ARTIFACT_BYTES)) {
      hash.update(chunk);
      this.count(chunk.length);
      yield chunk;
    }
    if (hash.digest('hex') !== digest) throw badIndex('What was downloaded does not match its digest in the index.');
  }

  private count(bytes: number): void {
    if ((this.bytes += bytes) > LIMITS.fetchBytes) this.stop(mebibytes(LIMITS.fetchBytes));
    this.signal.throwIfAborted();
  }

  private stop(limit: string): void {
    this.cap.abort(new HubError('TOO_LARGE', `Fetching ${this.base} passed the limit of ${limit}.`));
  }
}

function succeeded(reply: WebReply): WebReply {
  if (reply.status === 200) return reply;
  throw failureOf(reply);
}

function failureOf({ url, status }: WebReply): HubError {
  const isPrivate = status === 401 || status === 403;
  return new HubError('HOST_FAILED', `${new URL(url).origin} answered with status ${status}.`, {
    hint: isPrivate ? 'The hub sends a site no credentials, so its skills must be readable without any.' : undefined,
  });
}

/** The reader of archives speaks to someone who has made an upload. */
function reworded(error: unknown): never {
  if (!(error instanceof HubError && /upload/i.test(`${error.message} ${error.hint}`))) throw error;
  throw badIndex(error.message.replace('upload', 'download'));
}
