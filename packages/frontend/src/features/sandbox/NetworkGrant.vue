<script setup lang="ts">
import { ref, watch } from 'vue';
import { sandboxPage } from '../../shared/pages';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';
import { useSandboxStatus } from './status';

const hosts = defineModel<string[]>({ required: true });
const sandbox = useSandboxStatus();

const linesOf = (text: string) => text.match(/\S(?:.*\S)?/g) ?? [];
const isEverywhere = (line: string) => /(?:^|[\s,;])\*(?!\.)/.test(line);

// The text keeps its blank lines while it is typed, and gives way when the hosts change from outside, as on saving.
const typed = ref(hosts.value.join('\n'));
watch(hosts, (now) => linesOf(typed.value).join('\n') === now.join('\n') || (typed.value = now.join('\n')));
</script>

<template>
  <section class="network stack tight" :aria-label="t('network')">
    <h3>{{ t('network') }}</h3>
    <p class="muted">{{ t('offline') }}</p>
    <el-input
      v-model="typed"
      class="mono"
      type="textarea"
      :autosize="{ minRows: 2, maxRows: 10 }"
      :aria-label="t('hosts')"
      placeholder="api.example.com"
      spellcheck="false"
      autocapitalize="off"
      @input="hosts = linesOf($event)"
    />
    <p class="muted small">{{ t('forms') }}</p>
    <NoteBox
      v-if="sandbox.data?.lacks.includes('network')"
      tone="warn"
      :headline="t('noRelay')"
      :fix="t('noRelayFix')"
    />
    <NoteBox
      v-if="hosts.length"
      :tone="hosts.some(isEverywhere) ? 'warn' : 'info'"
      :headline="t(hosts.some(isEverywhere) ? 'exposesAll' : 'exposes')"
      :fix="t('exposesWhy')"
    />
    <ProblemNote :problem="sandbox.problem" />
    <p v-if="sandbox.data" class="muted small">
      {{ t(sandbox.data.kind) }} <RouterLink :to="sandboxPage" class="link">{{ t('about') }}</RouterLink>
    </p>
  </section>
</template>

<style scoped>
.network {
  margin-top: 18px;
}
</style>
