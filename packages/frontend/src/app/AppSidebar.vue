<script setup lang="ts">
import type { User } from '@skillhub/contract';
import { useLibrary } from '../features/library/useLibrary';
import { formatNumber } from '../shared/format';
import { can } from '../shared/session';
import logo from '../shared/ui/logo.svg';
import AccountMenu from './AccountMenu.vue';
import AppPreferences from './AppPreferences.vue';
import { t } from './messages';
import { SECTIONS } from './sections';

defineProps<{ user: User }>();

const sections = SECTIONS.filter(({ role }) => can(role));
// Held here, the library is loaded once for each log-in and not once for each page.
const library = can('operator') ? useLibrary() : undefined;
</script>

<template>
  <aside class="sidebar">
    <p class="brand row wide-only"><img :src="logo" alt="" width="24" height="24" /> Neta SkillHub</p>
    <nav :aria-label="t('navigation')">
      <RouterLink v-for="section in sections" :key="section.name" :to="section.path" class="row">
        <component :is="section.icon" />
        <span class="grow">{{ t(section.name) }}</span>
        <span v-if="section.name === 'skills' && library?.query.data" class="muted small wide-only" aria-hidden="true">
          {{ formatNumber(library.skills.value.length) }}
        </span>
      </RouterLink>
    </nav>
    <div class="foot row">
      <AccountMenu :user="user" />
      <AppPreferences />
    </div>
  </aside>
</template>

<style scoped>
.sidebar {
  display: flex;
  flex: none;
  flex-direction: column;
  width: 208px;
  padding: 10px;
}
.brand {
  gap: 9px;
  padding: 12px 8px 20px;
  font-size: 14.5px;
  font-weight: 640;
  letter-spacing: -0.02em;
}
nav {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 2px;
}
nav a {
  gap: 10px;
  padding: 6px 10px;
  border-radius: var(--radius);
  color: var(--ink-soft);
  font-weight: 500;
}
nav a:hover {
  background: var(--hover);
}
nav a[aria-current] {
  background: var(--raised);
  box-shadow:
    0 0 0 1px var(--line),
    var(--shadow-low);
  color: var(--ink);
}
nav a[aria-current] svg {
  color: var(--accent);
}
.foot {
  justify-content: space-between;
  gap: 0;
}
@media (max-width: 760px) {
  .sidebar {
    flex-direction: row;
    gap: 4px;
    width: auto;
    padding: 5px 6px;
  }
  nav {
    flex-direction: row;
  }
  nav a {
    flex: 1;
    flex-direction: column;
    gap: 1px;
    padding: 6px 0 3px;
    font-size: 11px;
  }
}
</style>
