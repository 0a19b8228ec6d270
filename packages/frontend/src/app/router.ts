import { watch } from 'vue';
import { createRouter, createWebHistory } from 'vue-router';
import { PAGES } from '../shared/pages';
import { token } from '../shared/session';
import AppShell from './AppShell.vue';
import NotFound from './NotFound.vue';
import { SECTIONS } from './sections';

export const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: PAGES.login, component: () => import('../features/auth/LoginPage.vue'), meta: { open: true } },
    { path: PAGES.setup, component: () => import('../features/auth/SetupPage.vue'), meta: { open: true } },
    {
      path: '/',
      component: AppShell,
      children: [
        { path: '', redirect: PAGES.skills },
        ...SECTIONS.map(({ name, path, component }) => ({ name, path, component })),
        { name: 'account', path: PAGES.account, component: () => import('../features/people/AccountPage.vue') },
        { path: ':unknown(.+)', component: NotFound },
      ],
    },
  ],
});

const loginThen = (next: string) => ({ path: PAGES.login, query: next === PAGES.skills ? {} : { next } });

router.beforeEach((to) => Boolean(to.meta.open || token.value) || loginThen(to.fullPath));

watch(token, (now) => {
  const { meta, fullPath } = router.currentRoute.value;
  if (!now && !meta.open) void router.replace(loginThen(fullPath));
});
