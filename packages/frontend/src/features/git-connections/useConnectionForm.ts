import type { GitConnection, GitConnectionForm } from '@skillhub/contract';
import { reactive, shallowRef } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';

export type ConnectionDraft = ReturnType<typeof draftOf>;

function draftOf(scope: string, stored: GitConnection | undefined) {
  const {
    credential = 'token',
    username = '',
    sshAddress = '',
    hostKey = '',
    proxy = '',
    mirror = '',
    ca = '',
  } = stored ?? {};
  return { scope, credential, token: '', privateKey: '', username, sshAddress, hostKey, proxy, mirror, ca };
}

/** `refresh` reads the list again, since a test may pin a host key. */
export function useConnectionForm(
  scope: string,
  refresh: () => Promise<GitConnection[] | undefined>,
  existing?: GitConnection,
) {
  const stored = shallowRef(existing);
  const draft = reactive(draftOf(scope, existing));

  async function show(saved: GitConnection) {
    stored.value = (await refresh())?.find((each) => each.scope === saved.scope) ?? saved;
    Object.assign(draft, draftOf(saved.scope, stored.value));
  }

  /** Only what changed: the form never has the stored token, key or proxy password to send back. */
  function changes(): GitConnectionForm {
    const before = draftOf('', stored.value);
    const form: GitConnectionForm = { scope: draft.scope, isNew: !stored.value };
    for (const field of ['username', 'sshAddress', 'hostKey', 'proxy', 'mirror', 'ca'] as const)
      if (draft[field] !== before[field]) form[field] = draft[field];
    if (draft.credential === 'none') return stored.value ? { ...form, token: '', privateKey: '' } : form;
    if (draft.credential === 'token') return { ...form, token: draft.token || undefined };
    if (draft.privateKey.trim()) return { ...form, privateKey: draft.privateKey };
    return { ...form, generateKey: stored.value?.credential !== 'ssh' };
  }

  const submit = useAsync(async (testUrl?: string) => {
    const saved = await post('/admin/netaclaw/settings/gitConnection/save', changes());
    try {
      return {
        test: testUrl ? await post('/admin/netaclaw/settings/gitConnection/test', { url: testUrl }) : undefined,
      };
    } finally {
      await show(saved);
    }
  });

  return { stored, draft, submit };
}
