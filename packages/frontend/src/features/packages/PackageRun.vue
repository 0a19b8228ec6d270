<script setup lang="ts">
import type { PackageRun } from '@skillhub/contract';
import { CircleAlert, CircleCheck, CircleSlash, Clock, LoaderCircle } from 'lucide-vue-next';
import { formatTime } from '../../shared/format';
import FoldBox from '../../shared/ui/FoldBox.vue';
import { t } from './messages';
import PackageLog from './PackageLog.vue';

defineProps<{ run: PackageRun; installedAt: string | null }>();

const LOOKS = {
  queued: { icon: Clock, classes: 'tone-neutral' },
  running: { icon: LoaderCircle, classes: 'tone-neutral spin' },
  succeeded: { icon: CircleCheck, classes: 'tone-good' },
  failed: { icon: CircleAlert, classes: 'tone-bad' },
  cancelled: { icon: CircleSlash, classes: 'tone-neutral' },
};
</script>

<template>
  <FoldBox start-open>
    <template #title>
      <component :is="LOOKS[run.state].icon" class="mark" :class="LOOKS[run.state].classes" />
      <strong aria-live="polite">{{ t(run.state) }}</strong>
      <span v-if="installedAt && (run.state === 'failed' || run.state === 'cancelled')" class="muted small">
        {{ t('kept', { time: formatTime(installedAt) }) }}
      </span>
    </template>
    <PackageLog v-if="run.logs.length > 0" :text="run.logs.join('\n')" />
  </FoldBox>
</template>

<style scoped>
.mark {
  color: var(--tone);
}
</style>
