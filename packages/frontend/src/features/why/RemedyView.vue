<script setup lang="ts">
import { ArrowRight } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { formatList } from '../../shared/format';
import { can } from '../../shared/session';
import { t } from './messages';
import type { Fix, Remedy } from './remedies';

const { remedy } = defineProps<{ remedy: Remedy; primary?: boolean }>();

const isAllowed = ({ role = 'operator' }: Fix) => can(role);
const allowed = computed(() => remedy.fixes.filter(isAllowed));
const denied = computed(() => remedy.fixes.flatMap((fix) => (isAllowed(fix) ? [] : fix.label)));
const running = ref<string>();

async function run(label: string, action: () => Promise<unknown>) {
  running.value = label;
  await action();
  running.value = undefined;
}
</script>

<template>
  <p v-if="remedy.advice" class="muted breaks">{{ remedy.advice }}</p>
  <div v-if="remedy.fixes.length > 0" class="fixes row wrap">
    <template v-for="(fix, index) in allowed" :key="fix.label">
      <RouterLink v-if="'to' in fix" :to="fix.to" class="link row breaks">{{ fix.label }}<ArrowRight /></RouterLink>
      <el-button
        v-else
        :type="primary && index === 0 ? 'primary' : 'default'"
        :size="primary ? 'default' : 'small'"
        :loading="running === fix.label"
        @click="run(fix.label, fix.run)"
      >
        {{ fix.label }}
      </el-button>
    </template>
    <span v-if="denied.length > 0" class="muted small">
      {{ t('askAdmin', { actions: formatList(denied, 'disjunction') }) }}
    </span>
  </div>
</template>

<style scoped>
.fixes {
  gap: 6px 16px;
}
a {
  gap: 3px;
}
</style>
