import type { IncomingMessage } from 'node:http';
import { HubError, LIMITS } from '@skillhub/contract';
import { STACK_FILE } from '@skillhub/core';
import { uploadedFiles } from '../../platform/http/uploaded-files';

/** The bytes of the one file that was sent. */
export async function uploadedProfile(request: IncomingMessage): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let [files, size] = [0, 0];
  for await (const { content } of uploadedFiles(request)) {
    if (++files > 1) throw new HubError('VALIDATION', 'Only one profile can be imported at a time.');
    for await (const chunk of content) {
      if ((size += chunk.length) > LIMITS.entryBytes) throw new HubError('TOO_LARGE', `${STACK_FILE} may have 1 MiB.`);
      chunks.push(chunk);
    }
  }
  if (size === 0) throw new HubError('VALIDATION', `Send ${STACK_FILE} as the body, or as the file of a form.`);
  return Buffer.concat(chunks);
}
