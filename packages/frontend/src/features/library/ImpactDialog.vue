<script setup lang="ts">
import type { SkillUsage } from '@skillhub/contract';
import { computed } from 'vue';
import { formatNumber } from '../../shared/format';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import { impactOf, type Act } from './impact';
import { t } from './messages';

const { usage } = defineProps<{ act: Act; usage: SkillUsage[] }>();
const emit = defineEmits<{ answer: [agreed: boolean] }>();

const sections = computed(() => {
  const impact = impactOf(usage);
  return (['agents', 'skills', 'stacks', 'apps'] as const)
    .map((kind) => ({ heading: t(`${kind}Affected`), items: impact[kind] }))
    .filter(({ items }) => items.length > 0);
});
</script>

<template>
  <AppDialog
    :title="t(`${act}${usage.length > 1 ? 'Many' : 'One'}`, { n: usage.length, name: usage[0]?.name ?? '' })"
    :width="540"
    @close="emit('answer', false)"
  >
    <div class="stack">
      <section v-for="{ heading, items } in sections" :key="heading" class="stack tight" :aria-label="heading">
        <h3>
          {{ heading }} <span class="muted">{{ formatNumber(items.length) }}</span>
        </h3>
        <ShortList v-slot="{ item }" class="panel divided" :items="items" :step="10">
          <div class="affected row wrap breaks">
            <strong>{{ item.name }}</strong>
            <span v-for="note in item.notes" :key="note" class="muted small">{{ note }}</span>
          </div>
        </ShortList>
      </section>
      <p v-if="sections.length === 0">{{ t('unused') }}</p>
      <p class="muted small">{{ t(`${act}Text`) }}</p>
    </div>
    <template #footer>
      <el-button @click="emit('answer', false)">{{ common('cancel') }}</el-button>
      <el-button type="danger" @click="emit('answer', true)">{{ t(act) }}</el-button>
    </template>
  </AppDialog>
</template>

<style scoped>
.divided > :deep(li) {
  padding-block: 6px;
}
.affected {
  align-items: baseline;
  gap: 0 10px;
}
</style>
