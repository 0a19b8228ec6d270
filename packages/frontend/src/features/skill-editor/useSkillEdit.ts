import type { SkillDetail } from '@skillhub/contract';
import { computed, ref } from 'vue';
import { get, post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { useRescue } from '../../shared/rescue';

// A textarea holds only LF.
const toLf = (text: string) => text.replaceAll('\r\n', '\n');

/** Edits a skill's entry file. A save names the revision that the user saw, so it never erases someone else's. */
export function useSkillEdit(skill: () => SkillDetail) {
  const read = () => get('/admin/netaclaw/skill/content', { name: skill().name, path: skill().entry });
  const text = ref('');
  const base = useAsync(async () => {
    const file = await read();
    text.value = toLf(file.content);
    return file;
  });
  const theirs = useAsync(read);

  const write = useAsync(async () => {
    const seen = theirs.data ?? base.data;
    if (!seen) return undefined;
    const content = seen.content.includes('\r\n') ? text.value.replaceAll('\n', '\r\n') : text.value;
    return post('/admin/netaclaw/skill/edit', { name: skill().name, content, baseRevision: seen.revision });
  });

  async function save(): Promise<boolean> {
    const saved = await write.run();
    if (write.problem?.error === 'REVISION_CONFLICT') await theirs.run();
    return saved !== undefined;
  }

  const dirty = computed(() => !write.data && base.data !== undefined && text.value !== toLf(base.data.content));
  const rescued = useRescue(`skill/${skill().id}`, dirty, () => [base.data, text.value] as const);
  if (rescued) [base.data, text.value] = rescued;
  else void base.run();

  return { text, base, theirs, write, dirty, save };
}
