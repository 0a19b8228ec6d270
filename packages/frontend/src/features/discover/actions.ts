import type { SubscribeRequest, Subscription } from '@skillhub/contract';
import { reactive } from 'vue';
import { post } from '../../shared/api/http';
import { attempt, confirmDanger } from '../../shared/feedback';
import { t } from './messages';

/** Outlives the dialog, so that the address is still there after a trip to Settings. */
export const subscribeForm = reactive({ url: '', branch: '', version: '', isSite: false });

export const subscribe = (request: SubscribeRequest) =>
  post('/admin/netaclaw/outside/subscribe', { ...request, wait: false });

export const refresh = (id?: number) => attempt(() => post('/admin/netaclaw/outside/refresh', { id, wait: false }));

export const cancel = (jobId: string) => attempt(() => post('/admin/netaclaw/skill/cancel', { jobId }));

export async function unsubscribe({ id, title }: Subscription) {
  const question = { title: t('unsubscribeTitle', { name: title }), text: t('unsubscribeText') };
  if (await confirmDanger({ ...question, action: t('unsubscribe') }))
    await attempt(() => post('/admin/netaclaw/outside/unsubscribe', { id }));
}

/** Tells apart subscriptions to the folders of one repository. */
export const labelOf = ({ title, path }: Subscription) => (path === '.' ? title : `${title}/${path}`);
