<script setup lang="ts">
import type { ToolCall } from '@skillhub/contract';
import { Check, ChevronRight, LoaderCircle } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import CodeView from '../../shared/markdown/CodeView.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { commandOf, splitExitCode } from './command';
import { t } from './messages';
import type { ToolResult } from './transcript';

const { call, result } = defineProps<{ call: ToolCall; result?: ToolResult; running: boolean }>();

const open = ref(false);
const command = computed(() => commandOf(call));
const ending = computed(() => (result && command.value !== undefined ? splitExitCode(result.text) : undefined));
const gist = computed(() =>
  Object.values(call.args && typeof call.args === 'object' ? call.args : {})
    .filter((value) => typeof value === 'string')
    .join(' · ')
    .slice(0, 200),
);
</script>

<template>
  <details class="call" @toggle="open = true">
    <summary class="row">
      <ChevronRight class="chevron muted" />
      <code>{{ call.name }}</code>
      <code v-if="command" class="grow clip muted">{{ gist }}</code>
      <span v-else class="grow clip muted">{{ gist }}</span>
      <StatusTag v-if="result?.isError" tone="bad">{{
        ending?.code ? t('exitCode', { n: ending.code }) : t('failed')
      }}</StatusTag>
      <Check v-else-if="result" class="done" />
      <LoaderCircle v-else-if="running" class="spin muted" />
      <StatusTag v-else>{{ t('notRun') }}</StatusTag>
    </summary>
    <div v-if="open && command !== undefined" class="body stack tight">
      <CodeView class="scroll" :code="command" language="bash" />
      <pre v-if="ending?.output" class="output verbatim scroll" tabindex="0">{{ ending.output }}</pre>
      <p v-else-if="ending" class="muted small">{{ t('noOutput') }}</p>
    </div>
    <div v-else-if="open" class="body stack tight">
      <p class="muted small">{{ t('arguments') }}</p>
      <pre class="verbatim scroll">{{ JSON.stringify(call.args, null, 2) }}</pre>
      <template v-if="result">
        <p class="muted small">{{ t('result') }}</p>
        <pre class="verbatim scroll">{{ result.text }}</pre>
      </template>
    </div>
  </details>
</template>

<style scoped>
.call {
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
}
.call + .call {
  margin-top: -6px;
}
summary {
  padding: 6px 10px 6px 8px;
  border-radius: var(--radius);
  font-size: 13px;
}
summary::-webkit-details-marker {
  display: none;
}
[open] .chevron {
  rotate: 90deg;
}
.done {
  color: var(--good);
}
.body {
  padding: 2px 10px 10px;
}
pre {
  max-height: 320px;
}
/* Tables and logs are laid out in columns. */
.output {
  background: none;
  white-space: pre;
}
</style>
