import { createHash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { GitServer } from './git-server';
import { zipOf } from './zip';

type Page = string | Buffer | ((response: ServerResponse) => void);

/** A site on loopback that publishes skills through a well-known index. */
export class SiteServer {
  static readonly INDEX = '/.well-known/agent-skills/index.json';
  static readonly SCHEMA = 'https://schemas.agentskills.io/discovery/0.2.0/schema.json';
  readonly pages = new Map<string, Page>();

  /** `host` has the origin, and the requests and credentials that came. */
  private constructor(readonly host: GitServer) {
    host.intercept = ({ url = '' }, response) => {
      const page = this.pages.get(url);
      if (typeof page === 'function') page(response);
      else response.writeHead(page === undefined ? 404 : 200).end(page);
      return true;
    };
  }

  static async start(tls?: Record<'key' | 'cert', string>): Promise<SiteServer> {
    return new SiteServer(await GitServer.start(undefined, tls));
  }

  /** Serves a SKILL.md, an archive or a zip of these files, and gives its entry for an index. */
  artifact(name: string, content: string | Buffer | Record<string, string>) {
    const isReady = typeof content === 'string' || Buffer.isBuffer(content);
    const bytes = isReady ? content : zipOf(Object.entries(content).map(([path, text]) => zipped(path, text)));
    const url = `/artifacts/${name}`;
    this.pages.set(url, bytes);
    const digest = `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
    return { name, description: name, type: typeof content === 'string' ? 'skill-md' : 'archive', url, digest };
  }

  publish(skills: object[], base = ''): void {
    this.pages.set(base + SiteServer.INDEX, JSON.stringify({ $schema: SiteServer.SCHEMA, skills }));
  }
}

const zipped = (name: string, content: string) => ({
  name,
  content,
  mode: content.startsWith('#!') ? 0o100755 : 0o100644,
});
