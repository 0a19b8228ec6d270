<script setup lang="ts">
import type { User } from '@skillhub/contract';
import { formatNumber } from '../shared/format';
import { can } from '../shared/session';
import logo from '../shared/ui/logo.svg';
import AccountMenu from './AccountMenu.vue';
import AppPreferences from './AppPreferences.vue';
import { t } from './messages';
import { SECTIONS } from './sections';
import { useBadges } from './useBadges';

defineProps<{ user: User }>();

const sections = SECTIONS.filter(({ role, icon }) => icon && can(role));
const { skills, waiting } = useBadges();
const describe = (n: number | undefined) => (n ? t('waiting', { n }) : undefined);
</script>

<template>
  <aside class="sidebar">
    <p class="brand row wide-only"><img :src="logo" alt="" width="24" height="24" /> Neta SkillHub</p>
    <nav :aria-label="t('navigation')">
      <RouterLink
        v-for="section in sections"
        :key="section.name"
        :to="section.path"
        class="row"
        :title="describe(waiting[section.name])"
      >
        <component :is="section.icon" />
        <span class="grow">{{ t(section.name) }}</span>
        <span v-if="section.name === 'skills' && skills !== undefined" class="muted small wide-only" aria-hidden="true">
          {{ formatNumber(skills) }}
        </span>
        <span v-else-if="waiting[section.name]" class="badge" aria-hidden="true">{{
          formatNumber(waiting[section.name] ?? 0)
        }}</span>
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
.badge {
  min-width: 18px;
  margin-right: -4px;
  padding: 0 5px;
  border-radius: 9px;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 11px;
  font-weight: 600;
  line-height: 18px;
  text-align: center;
}
.foot {
  justify-content: space-between;
  gap: 0;
}
@media (max-width: 760px) {
  .sidebar {
    flex-direction: row;
    width: auto;
    padding: 5px 2px;
  }
  nav {
    flex-direction: row;
    gap: 0;
    min-width: 0;
    padding: 1px;
    overflow-x: auto;
  }
  .badge {
    position: absolute;
    top: 0;
    left: 52%;
    min-width: 15px;
    padding: 0 4px;
    font-size: 10px;
    line-height: 15px;
  }
  nav a {
    position: relative;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 1px;
    padding: 6px 2px 3px;
    font-size: 10px;
  }
}
</style>
