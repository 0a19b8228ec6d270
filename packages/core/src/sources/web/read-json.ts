import { buffer } from 'node:stream/consumers';
import { decodeText } from '../../skill/decode-text';
import type { WebReply } from './web-client';

/** Gives nothing for a body that is not JSON. */
export async function readJson(reply: WebReply, maxBytes: number): Promise<unknown> {
  const text = decodeText(await buffer(reply.body(maxBytes)));
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
