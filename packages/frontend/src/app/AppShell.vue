<script setup lang="ts">
import { computed, onScopeDispose, watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { get } from '../shared/api/http';
import { useLiveQuery } from '../shared/api/live';
import { useConnection } from '../shared/api/socket';
import { can, user } from '../shared/session';
import AsyncView from '../shared/ui/AsyncView.vue';
import AppSidebar from './AppSidebar.vue';
import { t } from './messages';
import { SECTIONS } from './sections';

const route = useRoute();
const router = useRouter();
const { lost, settled } = useConnection();
const person = useLiveQuery(() => get('/admin/base/comm/person', {}), ['role_changed']);
const allowed = computed(() => SECTIONS.every(({ name, role }) => name !== route.name || can(role)));

watchEffect(() => {
  user.value = person.data;
  const home = SECTIONS.find(({ role }) => can(role));
  if (home && !allowed.value) void router.replace(home.path);
});
onScopeDispose(() => (user.value = undefined));
</script>

<template>
  <div class="shell">
    <AsyncView v-if="!user || !settled" :query="person" />
    <template v-else>
      <a class="skip panel" href="#content">{{ t('skip') }}</a>
      <AppSidebar :key="user.role" :user="user" />
      <main id="content" class="fill" tabindex="-1">
        <p v-if="lost" class="offline small" role="status">{{ t('offline') }}</p>
        <RouterView v-if="allowed" />
      </main>
    </template>
  </div>
</template>

<style scoped>
.shell {
  display: flex;
  height: 100dvh;
}
main {
  position: relative;
  margin: 8px 8px 8px 0;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  box-shadow: var(--shadow-low);
  overflow: hidden;
}
.skip {
  position: fixed;
  top: 8px;
  left: 8px;
  z-index: 10;
  padding: 8px 12px;
}
.skip:not(:focus) {
  translate: 0 -200%;
}
.offline {
  padding: 4px;
  background: color-mix(in srgb, var(--warn) 12%, transparent);
  color: var(--warn);
  text-align: center;
}
@media (max-width: 760px) {
  .shell {
    flex-direction: column-reverse;
  }
  main {
    margin: 0;
    border-width: 0 0 1px;
    border-radius: 0;
  }
}
</style>
