<script setup lang="ts">
import type { User } from '@skillhub/contract';
import { useMediaQuery } from '@vueuse/core';
import { can } from '../shared/session';
import logo from '../shared/ui/logo.svg';
import AccountMenu from './AccountMenu.vue';
import AppPreferences from './AppPreferences.vue';
import { t } from './messages';
import NavLink from './NavLink.vue';
import PhoneBar from './PhoneBar.vue';
import { SECTIONS } from './sections';
import { useBadges } from './useBadges';

defineProps<{ user: User }>();

const sections = SECTIONS.filter(({ role, icon }) => icon && can(role));
const { skills, waiting } = useBadges();
const isPhone = useMediaQuery('(max-width: 760px)');
</script>

<template>
  <PhoneBar v-if="isPhone" :sections="sections" :waiting="waiting">
    <AccountMenu :user="user" />
    <AppPreferences />
  </PhoneBar>
  <aside v-else class="sidebar">
    <p class="brand row"><img :src="logo" alt="" width="24" height="24" /> Neta SkillHub</p>
    <nav :aria-label="t('navigation')">
      <NavLink
        v-for="section in sections"
        :key="section.name"
        :section="section"
        :waiting="waiting[section.name]"
        :count="section.name === 'skills' ? skills : undefined"
      />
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
.sidebar nav {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 2px;
}
.foot {
  justify-content: space-between;
  gap: 0;
}
</style>
