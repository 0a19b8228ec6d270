<script setup lang="ts">
import { useRoute } from 'vue-router';
import { formatNumber } from '../shared/format';
import { t } from './messages';
import { isWithin, type Section } from './sections';

/** `waiting` asks for attention, and `count` does not. */
const { waiting = 0, count = undefined } = defineProps<{ section: Section; waiting?: number; count?: number }>();

const route = useRoute();
</script>

<template>
  <RouterLink
    :to="section.path"
    class="nav-link row"
    :title="waiting ? t('waiting', { n: waiting }) : undefined"
    :aria-current="isWithin(section, route.path) ? 'page' : undefined"
  >
    <component :is="section.icon" />
    <span class="grow">{{ t(section.name) }}</span>
    <span v-if="count !== undefined" class="muted small" aria-hidden="true">{{ formatNumber(count) }}</span>
    <span v-else-if="waiting" class="nav-badge" aria-hidden="true">{{ formatNumber(waiting) }}</span>
  </RouterLink>
</template>

<style>
/* Not scoped: the phone's More button looks the same. */
.nav-link {
  gap: 10px;
  padding: 6px 10px;
  border-radius: var(--radius);
  color: var(--ink-soft);
  font-weight: 500;
}
.nav-link:hover {
  background: var(--hover);
}
.nav-link[aria-current] {
  background: var(--raised);
  box-shadow:
    0 0 0 1px var(--line),
    var(--shadow-low);
  color: var(--ink);
}
.nav-link[aria-current] svg {
  color: var(--accent);
}
.nav-badge {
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
</style>
