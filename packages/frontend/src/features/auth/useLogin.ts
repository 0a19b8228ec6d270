import { watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { token } from '../../shared/session';
import { useParam } from '../../shared/url';

/** Logs in, then goes back to the page that asked for it. A log-in in another tab does the same. */
export function useLogin() {
  const router = useRouter();
  const next = useParam('next').value;

  watchEffect(() => {
    if (token.value) void router.replace(/^\/(?![/\\])/.test(next) ? next : '/');
  });

  return useAsync(async (username: string, password: string) => {
    token.value = (await post('/admin/base/open/login', { username, password })).token;
  });
}
