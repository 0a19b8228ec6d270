import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { HubError } from '@skillhub/contract';
import type { Workspace } from '@skillhub/core';
import type { Download } from '../../platform/http/route';

/** A workspace's file, as bytes that no browser will render. If a command changes it meanwhile, the download breaks off. */
export async function downloadOf(workspace: Workspace, path: string): Promise<Download> {
  const { handle, size } = await workspace.open(path);
  async function* unchanged() {
    const before = await handle.stat();
    if (size > 0) yield* handle.createReadStream({ end: size - 1, autoClose: false });
    const after = await handle.stat();
    if (after.size !== size || after.mtimeMs !== before.mtimeMs)
      throw new HubError('CANCELLED', 'The file changed while it was being sent.');
  }
  return {
    filename: posix.basename(path).replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\\]/gu, '_'),
    type: 'application/octet-stream',
    content: Readable.from(unchanged(), { objectMode: false }).once('close', () => void handle.close()),
  };
}
