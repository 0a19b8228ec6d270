import type { IncomingMessage } from 'node:http';
import { HubError, LIMITS, StackForm } from '@skillhub/contract';
import { readStackFile, STACK_FILE } from '@skillhub/core';
import { uploadedFiles } from '../../platform/http/uploaded-files';
import { validate } from '../../platform/validator';

/** The profile in the one file that was sent, under `name` if that is given. A fault is told by the file's own keys. */
export async function uploadedProfile(request: IncomingMessage, name: string | undefined) {
  const { form, ignored } = readStackFile(await bytesOf(request));
  try {
    return { form: validate(StackForm, { ...form, name: name ?? form.name }), ignored };
  } catch (error) {
    const cause = (error as Error).message.replace(/^"name/, '"profile_name').replace(/^"skills/, '"active_skills');
    throw new HubError('VALIDATION', `${STACK_FILE} cannot be imported: ${cause}`);
  }
}

async function bytesOf(request: IncomingMessage): Promise<Buffer> {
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
