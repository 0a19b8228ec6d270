<script setup lang="ts">
import { CircleAlert, CircleCheck, CircleDashed } from 'lucide-vue-next';
import { computed } from 'vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';

/** One thing that a skill asks for. The default slot holds its fix. */
const { met, optional } = defineProps<{
  name: string;
  met: boolean;
  hides?: boolean;
  optional?: boolean;
  plain?: boolean;
}>();

const mark = computed(() => {
  if (met) return { icon: CircleCheck, tone: 'good' };
  return optional ? { icon: CircleDashed, tone: 'neutral' } : { icon: CircleAlert, tone: 'warn' };
});
</script>

<template>
  <li>
    <div class="need" role="group" :aria-label="name">
      <span class="mark" :class="`tone-${mark.tone}`" role="img" :aria-label="t(met ? 'met' : 'unmet')">
        <component :is="mark.icon" />
      </span>
      <div class="body grow stack">
        <div class="row wrap">
          <strong class="breaks" :class="{ mono: !plain }">{{ name }}</strong>
          <StatusTag v-if="hides && !met" tone="warn">{{ t('hides') }}</StatusTag>
          <slot name="note" />
          <span class="actions row"><slot name="actions" /></span>
        </div>
        <slot />
      </div>
    </div>
  </li>
</template>

<style scoped>
.need {
  display: flex;
  gap: 10px;
}
.mark {
  display: grid;
  place-items: center;
  height: 24px;
  color: var(--tone);
}
.body {
  gap: 6px;
}
.actions {
  min-height: 24px;
  margin-left: auto;
}
</style>
