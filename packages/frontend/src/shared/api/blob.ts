import { get } from './http';
import { ProblemError } from './problem';

/** Why a stored file has no text to show. */
export type NoText = 'NOT_TEXT' | 'TOO_LARGE';

export async function readBlob(sha256: string): Promise<{ text: string } | { noText: NoText }> {
  try {
    return { text: (await get('/admin/netaclaw/skill/blob', { sha256 })).content };
  } catch (thrown) {
    const code = thrown instanceof ProblemError && thrown.problem.error;
    if (code === 'NOT_TEXT' || code === 'TOO_LARGE') return { noText: code };
    throw thrown;
  }
}
