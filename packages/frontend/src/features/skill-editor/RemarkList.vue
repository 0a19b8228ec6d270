<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert } from 'lucide-vue-next';
import { formatPlace } from '../../shared/format';
import ShortList from '../../shared/ui/ShortList.vue';
import { t } from './messages';
import type { Remark } from './useDraftCheck';

defineProps<{ remarks: Remark[] }>();
defineEmits<{ open: [remark: Remark] }>();

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };
const TONES = { error: 'tone-bad', warning: 'tone-warn', info: 'tone-info' };
</script>

<template>
  <ShortList v-slot="{ item }" class="remarks scroll" :items="remarks" :aria-label="t('remarks')">
    <button type="button" class="remark small" @click="$emit('open', item)">
      <component :is="ICONS[item.severity]" :class="TONES[item.severity]" />
      <span class="breaks"
        >{{ item.message }} <span class="muted">{{ formatPlace(item) }}</span></span
      >
    </button>
  </ShortList>
</template>

<style scoped>
.remarks {
  flex: none;
  max-height: 112px;
}
.remark {
  display: flex;
  gap: 7px;
  width: 100%;
  padding: 4px 6px;
  border-radius: 6px;
  outline-offset: -2px;
}
.remark:hover {
  background: var(--sunken);
}
svg {
  margin-top: 1px;
  color: var(--tone);
}
</style>
