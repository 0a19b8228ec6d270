import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { HubError } from '@skillhub/contract';

const HUB_PAGE = /^(?:https?:\/\/)?(?:www\.)?(?:huggingface\.co|hf\.co|hf-mirror\.com)\/([^/]+\/[^/?#]+).*/;
const HUB_ID = /^\w[\w.-]{0,95}\/\w[\w.-]{0,95}$/;

/** A Hugging Face id, also from the address of its page; or the absolute path of a folder. */
export function readModelName(typed: string): string {
  const name = typed.trim().replace(HUB_PAGE, '$1');
  const folder = resolve(name.replace(/^~(?=\/)/, homedir()));
  if (isFolder(folder)) return folder;
  const id = name.replace(/\/$/, '');
  if (HUB_ID.test(id)) return id;
  if (/^[/.~]/.test(name)) throw new HubError('VALIDATION', `The server has no folder ${folder}.`);
  throw new HubError('VALIDATION', 'The model is neither a Hugging Face id, as in owner/name, nor a folder.', {
    hint: "A model at an endpoint needs the endpoint's URL too.",
  });
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
