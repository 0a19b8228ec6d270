import { on } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import busboy, { type FileInfo } from 'busboy';
import { HubError } from '@skillhub/contract';
import type { UploadedFile } from '@skillhub/core';

const HINT = 'Send the file as the body, or as files of a form, with any options in the query.';
const badForm = (message: string) => new HubError('VALIDATION', message, { hint: HINT });

/** The files of a multipart form, or else the body as one file. Each must be read before the next is asked for. */
export async function* uploadedFiles(request: IncomingMessage, name = ''): AsyncGenerator<UploadedFile> {
  const isForm = /^multipart\/form-data/i.test(request.headers['content-type'] ?? '');
  const body = isForm ? openForm(request) : new PassThrough();
  // Not `pipeline`, which would close the connection before a refusal could be sent.
  request.pipe(body).on('error', () => {});
  request.once('error', () => body.destroy(new HubError('CANCELLED', 'The upload was cut off.')));
  try {
    if (body instanceof PassThrough) {
      yield { name, content: body };
      return;
    }
    for await (const event of on(body, 'file', { close: ['close'] })) {
      const [, content, { filename = '' }] = event as [string, Readable, Partial<FileInfo>];
      yield { name: filename, content: formPart(content) };
    }
  } catch (error) {
    throw asFormFault(error);
  } finally {
    request.unpipe(body).resume();
  }
}

function openForm({ headers }: IncomingMessage): Writable {
  try {
    const form = busboy({ headers, preservePath: true, defParamCharset: 'utf8', limits: { fieldSize: 1 } });
    return form
      .on('file', (_, content) => content.on('error', () => {}))
      .on('field', (field) => form.emit('error', badForm(`The form's "${field}" is not a file.`)));
  } catch (error) {
    throw asFormFault(error);
  }
}

async function* formPart(content: Readable): AsyncGenerator<Buffer> {
  try {
    yield* content;
  } catch (error) {
    throw asFormFault(error);
  }
}

const asFormFault = (error: unknown) =>
  error instanceof HubError ? error : badForm(`The form could not be read: ${(error as Error).message}.`);
