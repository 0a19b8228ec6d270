<script setup lang="ts">
import type { StackInfo } from '@skillhub/contract';
import { ref, watch } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import GateView from '../../shared/ui/GateView.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';

const { stack } = defineProps<{ stack: StackInfo; dirty: boolean }>();

// Not in the URL, where the browser's history would keep it.
const intent = ref('');
const gate = useAsync((route?: number) =>
  post('/admin/netaclaw/stack/gate', { id: stack.id, intent: intent.value, route }),
);
watch(intent, gate.reset);
watch(
  () => JSON.stringify([stack.revision, stack.skills, stack.problems]),
  () => gate.data && gate.run(),
);
</script>

<template>
  <section class="stack" :aria-label="t('try')">
    <header>
      <h3>{{ t('try') }}</h3>
      <p class="muted small">{{ t('tryText') }} {{ dirty ? t('trySaved') : '' }}</p>
    </header>
    <form class="row" @submit.prevent="gate.run()">
      <el-input v-model="intent" :aria-label="t('try')" :placeholder="stack.routes[0]?.intent" required />
      <el-button native-type="submit" :loading="gate.pending">{{ t('tryAction') }}</el-button>
    </form>
    <div aria-live="polite">
      <ProblemNote :problem="gate.problem" />
      <GateView v-if="gate.data" :gate="gate.data" @pick="gate.run($event.index)" />
    </div>
  </section>
</template>
