import { ref, watch } from 'vue';
import { token } from '../../shared/session';

/** The request on trial. It lasts from one skill's drawer to the next, in memory only: an address would reach logs and history. */
export const request = ref('');

watch(token, () => (request.value = ''));
