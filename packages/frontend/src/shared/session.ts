import type { Role, User } from '@skillhub/contract';
import { roleAllows } from '@skillhub/contract/route';
import { useLocalStorage } from '@vueuse/core';
import { shallowRef } from 'vue';

/** Empty when logged out. Every tab of the browser follows it. */
export const token = useLocalStorage('skillhub.token', '');

export const user = shallowRef<User>();

export const can = (role: Role) => user.value !== undefined && roleAllows(user.value.role, role);
