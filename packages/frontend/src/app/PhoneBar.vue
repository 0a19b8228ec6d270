<script setup lang="ts">
import { Ellipsis } from 'lucide-vue-next';
import { computed, ref, watch } from 'vue';
import { useRoute } from 'vue-router';
import { formatNumber } from '../shared/format';
import { t } from './messages';
import NavLink from './NavLink.vue';
import { isWithin, type Section } from './sections';

/** The main sections, and a sheet with the others and the slot. */
const { sections, waiting } = defineProps<{ sections: Section[]; waiting: Record<string, number | undefined> }>();

const route = useRoute();
const open = ref(false);
watch(
  () => route.fullPath,
  () => (open.value = false),
);

const main = sections.filter(({ inBar }) => inBar);
const others = sections.filter(({ inBar }) => !inBar);
const hidden = computed(() => others.reduce((sum, { name }) => sum + (waiting[name] ?? 0), 0));
</script>

<template>
  <nav class="bar" :aria-label="t('navigation')">
    <NavLink v-for="section in main" :key="section.name" :section="section" />
    <button
      class="nav-link row"
      aria-haspopup="dialog"
      :title="hidden ? t('waiting', { n: hidden }) : undefined"
      :aria-current="others.some((section) => isWithin(section, route.path)) || undefined"
      @click="open = true"
    >
      <Ellipsis />
      <span>{{ t('more') }}</span>
      <span v-if="hidden" class="nav-badge" aria-hidden="true">{{ formatNumber(hidden) }}</span>
    </button>
    <el-drawer
      v-if="open"
      model-value
      append-to-body
      direction="btt"
      size="auto"
      :with-header="false"
      :title="t('more')"
      :before-close="() => (open = false)"
    >
      <div v-if="others.length > 0" class="sheet">
        <NavLink
          v-for="section in others"
          :key="section.name"
          :section="section"
          :waiting="waiting[section.name]"
          @click="open = false"
        />
      </div>
      <div class="foot row"><slot /></div>
    </el-drawer>
  </nav>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  gap: 2px;
  padding: 6px 8px;
}
.bar > .nav-link {
  position: relative;
  flex: 1;
  flex-direction: column;
  gap: 2px;
  padding: 7px 2px 4px;
  font-size: 11px;
}
.bar :deep(.lucide) {
  width: 18px;
  height: 18px;
}
.bar .nav-badge {
  position: absolute;
  top: 1px;
  left: 54%;
}
.sheet {
  padding: 10px;
  border-bottom: 1px solid var(--line);
}
.sheet > .nav-link {
  padding: 12px;
  font-size: 15px;
}
.foot {
  padding: 10px 12px 14px;
}
</style>
