<script setup lang="ts">
import type { PromptPart } from '@skillhub/contract';
import { computed } from 'vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import { t } from './messages';
import { partSource, partTitle } from './partMessages';

const { parts } = defineProps<{ parts: PromptPart[] }>();
const chosen = defineModel<number | undefined>({ required: true });

const rows = computed(() => parts.map((part, index) => ({ ...part, index })));
</script>

<template>
  <section class="stack">
    <h3>{{ t('parts') }}</h3>
    <VirtualList
      v-slot="{ item }"
      class="parts panel"
      :items="rows"
      :key-of="(row) => row.index"
      :row-height="56"
      :label="t('parts')"
    >
      <button
        type="button"
        class="part ruled row"
        :aria-pressed="chosen === item.index"
        :disabled="item.start === null"
        @click="chosen = chosen === item.index ? undefined : item.index"
      >
        <span class="grow words">
          <span class="breaks">{{ partTitle(item) }}</span>
          <span class="muted small breaks">{{ partSource(item) }}</span>
        </span>
        <span class="end"
          ><StatusTag v-if="item.start === null" tone="warn">{{ t('leftOut') }}</StatusTag>
          <span v-if="item.chars !== null" class="muted small size">{{ t('chars', { size: item.chars }) }}</span></span
        >
      </button>
    </VirtualList>
  </section>
</template>

<style scoped>
.parts {
  max-height: 48vh;
}
.part {
  width: 100%;
  border-inline: 0;
  border-bottom: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
}
.part:enabled {
  cursor: pointer;
}
.part[aria-pressed='true'] {
  background: var(--el-color-primary-light-9);
}
.words {
  display: grid;
}
.end {
  display: grid;
  justify-items: end;
  gap: 2px;
}
.size {
  white-space: nowrap;
  font-variant-numeric: tabular-nums;
}
</style>
