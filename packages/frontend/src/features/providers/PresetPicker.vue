<script setup lang="ts">
import { computed } from 'vue';
import { t } from './messages';
import { CUSTOM, PRESETS, type Preset } from './presets';

const { baseUrl } = defineProps<{ baseUrl: string }>();
defineEmits<{ pick: [preset: Preset] }>();

const current = computed(() => PRESETS.find((preset) => preset.baseUrl === baseUrl) ?? CUSTOM);
</script>

<template>
  <div class="presets row wrap" role="group" :aria-label="t('preset')">
    <button
      v-for="preset in [...PRESETS, CUSTOM]"
      :key="preset.name"
      type="button"
      :aria-pressed="preset === current"
      @click="$emit('pick', preset)"
    >
      {{ preset.name || t('custom') }}
    </button>
  </div>
</template>

<style scoped>
.presets {
  gap: 6px;
  margin-bottom: 16px;
}
button {
  padding: 4px 11px;
  border: 1px solid var(--line-strong);
  border-radius: 15px;
  font-size: 13px;
}
button:hover {
  background: var(--sunken);
}
button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
  color: var(--accent);
}
</style>
