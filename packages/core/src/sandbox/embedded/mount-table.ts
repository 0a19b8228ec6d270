import { lstatSync, readlinkSync } from 'node:fs';
import { join, posix } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { WORKSPACE } from '../layout';
import type { Mount } from '../sandbox';
import type { ShellJob } from './messages';

export type Folders = Pick<ShellJob, 'workspace' | 'tmp' | 'mounts'>;

export interface Place {
  /** As the command sees it, with no link on the way. */
  path: string;
  /** Neither is there for a path that lies in no mount. */
  mount?: Mount & { writable: boolean };
  host?: string;
}

const MAX_LINKS = 40;
const MEANINGS = new Map(getSystemErrorMap().values());
/** Windows would read these as a path, a stream or a device. */
const NOT_ON_WINDOWS = /[\\:]|[. ]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** Worded like Node's own, which just-bash's commands go by, but with no path of the host. */
export const fileError = (code: string, path: string): Error =>
  Object.assign(new Error(`${code}: ${MEANINGS.get(code) ?? 'i/o error'}, '${path}'`), { code });

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** The one way from a command's path to the host's. It follows links itself, so the host never follows one. */
export class MountTable {
  readonly mounts: readonly NonNullable<Place['mount']>[];

  constructor({ workspace, tmp, mounts }: Folders) {
    this.mounts = [
      { from: workspace, to: WORKSPACE, writable: true },
      { from: tmp, to: '/tmp', writable: true },
      ...mounts.map((mount) => ({ ...mount, writable: false })),
    ];
  }

  locate(path: string, last: 'follow' | 'keep'): Place {
    const ahead = path.split('/').reverse();
    let [place, links] = [this.placeOf('/'), 0];
    for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
      if (name === '' || name === '.') continue;
      if (process.platform === 'win32' && name !== '..' && NOT_ON_WINDOWS.test(name)) throw fileError('EINVAL', path);
      const next = this.placeOf(posix.join(place.path, name));
      const isKept = (last === 'keep' && !ahead.some(Boolean)) || next.path === next.mount?.to;
      if (!next.host || isKept || !lstatSync(next.host, { throwIfNoEntry: false })?.isSymbolicLink()) {
        place = next;
        continue;
      }
      if (++links > MAX_LINKS) throw fileError('ELOOP', path);
      const target = readlinkSync(next.host);
      ahead.push(...target.split('/').reverse());
      if (target.startsWith('/')) place = this.placeOf('/');
    }
    return place;
  }

  /** The host's path for one that may be changed. */
  writable(path: string, last: 'follow' | 'keep'): string {
    const { host, mount } = this.locate(path, last);
    if (!host || !mount?.writable) throw fileError('EROFS', path);
    return host;
  }

  /** The host's path for one that may be made, removed or renamed, as a mount's own folder may not. */
  entry(path: string): string {
    const host = this.writable(path, 'keep');
    if (this.mounts.some(({ from }) => join(from, '.') === host)) throw fileError('EBUSY', path);
    return host;
  }

  private placeOf(path: string): Place {
    const mount = this.mounts.find(({ to }) => path === to || path.startsWith(`${to}/`));
    return mount ? { path, mount, host: join(mount.from, `.${path.slice(mount.to.length)}`) } : { path };
  }
}
