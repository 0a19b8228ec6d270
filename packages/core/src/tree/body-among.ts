import type { SkillFile } from '@skillhub/contract';
import { skillBody } from '../skill/split-frontmatter';
import { entryAmong } from './paths';

/** A skill's instructions without their frontmatter. Empty if it has no entry file that is text. */
export async function bodyAmong(
  files: SkillFile[],
  store: { text(file: SkillFile): Promise<string | undefined> },
): Promise<string> {
  const entry = entryAmong(files);
  return skillBody((entry && (await store.text(entry))) ?? '');
}
