<script setup lang="ts">
import type { AuditRecord, Role } from '@skillhub/contract';
import { computed } from 'vue';
import { formatTime } from '../../shared/format';
import { common } from '../../shared/messages';
import { actionName } from './actions';
import { actorName } from './messages';

const { entry } = defineProps<{ entry: AuditRecord }>();

const detail = computed(() =>
  /^(user\.|token\.add)/.test(entry.action)
    ? entry.detail.replace(/admin|operator|member/g, (role) => common(role as Role))
    : entry.detail,
);
</script>

<template>
  <li>
    <time class="muted small" :datetime="entry.time" :title="entry.time">{{ formatTime(entry.time) }}</time>
    <strong class="breaks">{{ actorName(entry.actor) }}</strong>
    <div class="what breaks">
      <p>
        <span :title="entry.action">{{ actionName(entry.action) }}</span>
        <bdi v-if="entry.subject && entry.subject !== entry.actor" class="subject">{{ entry.subject }}</bdi>
      </p>
      <p v-if="detail" class="muted small">{{ detail }}</p>
    </div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 150px 130px minmax(0, 1fr);
  gap: 0 12px;
  align-items: baseline;
}
time {
  font-variant-numeric: tabular-nums;
}
.what {
  color: var(--ink-soft);
}
.subject {
  margin-left: 8px;
  color: var(--ink);
  font-weight: 580;
}
@media (max-width: 760px) {
  li {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  time {
    grid-area: 1 / 2;
  }
  .what {
    grid-column: 1 / -1;
  }
}
</style>
