<script setup lang="ts">
import { LIMITS } from '@skillhub/contract/limits';
import { useTextareaAutosize } from '@vueuse/core';
import { ArrowUp, Square } from 'lucide-vue-next';
import { computed, useTemplateRef } from 'vue';
import type { Problem } from '../../shared/api/problem';
import { vFocus } from '../../shared/ui/focus';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';

const { running, sending } = defineProps<{
  agent: string;
  running: boolean;
  sending: boolean;
  problem: Problem | undefined;
}>();
const emit = defineEmits<{ send: []; stop: [] }>();
const text = defineModel<string>({ required: true });

const IME_KEY_CODE = 229;

useTextareaAutosize({ element: useTemplateRef('field'), input: text });
// No maxlength on the field: that would cut pasted text without a word.
const tooLong = computed(() => text.value.length > LIMITS.messageChars);
const ready = computed(() => text.value.trim() !== '' && !tooLong.value && !running && !sending);

function onEnter(event: KeyboardEvent) {
  // Safari ends the composition before the Enter that confirms it, and only the key code tells.
  if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
  event.preventDefault();
  if (ready.value) emit('send');
}
</script>

<template>
  <div class="composer stack tight">
    <ProblemNote :problem="problem" />
    <div v-focus class="box panel">
      <textarea
        ref="field"
        v-model="text"
        rows="1"
        :placeholder="t('placeholder', { name: agent })"
        :aria-label="t('message')"
        @keydown.enter.exact="onEnter"
      />
      <button v-if="running" :aria-label="t('stop')" :title="t('stop')" @click="emit('stop')">
        <Square fill="currentColor" class="stop" />
      </button>
      <button v-else :disabled="!ready" :aria-label="t('send')" :title="t('send')" @click="emit('send')">
        <ArrowUp />
      </button>
    </div>
    <p v-if="tooLong" class="hint over small" role="alert">{{ t('tooLong', { n: LIMITS.messageChars }) }}</p>
    <p v-else class="hint muted small wide-only">{{ t('keys') }}</p>
  </div>
</template>

<style scoped>
.composer {
  flex: none;
  width: 100%;
  max-width: 800px;
  margin: 0 auto;
  padding: 0 var(--gutter) 10px;
}
.box {
  display: flex;
  align-items: flex-end;
  gap: 8px;
  padding: 8px 8px 8px 14px;
  border-color: var(--line-strong);
  border-radius: 14px;
}
.box:focus-within {
  border-color: var(--accent);
  box-shadow: 0 0 0 3px var(--accent-wash);
}
textarea {
  flex: 1;
  min-width: 0;
  max-height: 30vh;
  padding: 5px 0;
  border: 0;
  background: none;
  color: inherit;
  font-size: 14px;
  outline: none;
  resize: none;
}
textarea::placeholder {
  color: var(--ink-muted);
}
button {
  display: grid;
  flex: none;
  place-items: center;
  width: 31px;
  height: 31px;
  border-radius: 9px;
  background: var(--accent);
  color: var(--on-accent);
}
button:disabled {
  background: var(--hover);
  color: var(--ink-muted);
  cursor: default;
}
.stop {
  scale: 0.75;
}
.hint {
  text-align: center;
}
.over {
  color: var(--bad);
}
@media (max-width: 760px) {
  textarea {
    padding: 3px 0;
    font-size: 16px;
  }
}
</style>
