import type { Uploaded } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import { upload } from '../../shared/api/http';
import { ProblemError } from '../../shared/api/problem';
import { formatSize } from '../../shared/format';
import type { PickedFile } from './pickedFiles';

/** What is over the limit is refused here, before any of it is sent. */
export async function sendFiles(
  files: PickedFile[],
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Uploaded> {
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  if (size > LIMITS.uploadBytes)
    throw new ProblemError({
      error: 'TOO_LARGE',
      message: `The upload is ${formatSize(size)}; the limit is ${formatSize(LIMITS.uploadBytes)}.`,
      hint: "Upload only the skills' own folders, or a few at a time.",
    });
  const form = new FormData();
  for (const { path, file } of files) form.append('file', file, path);
  return upload('/admin/netaclaw/skill/upload', form, signal, onProgress);
}
