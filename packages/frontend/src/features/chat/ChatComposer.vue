<script setup lang="ts">
import type { ChatAgent } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import { useFileDialog, useTextareaAutosize } from '@vueuse/core';
import { ArrowUp, Paperclip, Square } from 'lucide-vue-next';
import { computed, useTemplateRef } from 'vue';
import type { Problem } from '../../shared/api/problem';
import { vFocus } from '../../shared/ui/focus';
import IconButton from '../../shared/ui/IconButton.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import AttachmentTray from './AttachmentTray.vue';
import { t } from './messages';
import SkillMenu from './SkillMenu.vue';
import type { Attachments } from './useAttachments';
import { useFileDrop } from './useFileDrop';
import { useSkillMenu } from './useSkillMenu';

const { agent, running, sending, attachments } = defineProps<{
  agent: ChatAgent;
  attachments: Attachments;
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
const hasFiles = computed(() => attachments.ready.value.length + attachments.arriving.value.length > 0);
const busy = computed(() => running || sending || attachments.arriving.value.length > 0);
const ready = computed(() => (text.value.trim() !== '' || hasFiles.value) && !tooLong.value && !busy.value);

const picker = useFileDialog({ reset: true });
picker.onChange((files) => files?.length && attachments.add([...files]));
const { dragging, onPaste } = useFileDrop((files) => attachments.add(files));

const menu = useSkillMenu(text, () => agent.id);

function onKey(event: KeyboardEvent) {
  // Safari ends the composition before the Enter that confirms it, and only the key code tells.
  if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
  if (event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
  if (menu.takesKey(event.key)) return event.preventDefault();
  if (event.key !== 'Enter') return;
  event.preventDefault();
  if (ready.value) emit('send');
}
</script>

<template>
  <div class="composer stack tight">
    <ProblemNote :problem="problem" />
    <NoteBox
      v-for="(refusal, index) in attachments.refusals.value"
      :key="index"
      v-bind="refusal"
      tone="bad"
      role="alert"
    />
    <NoteBox
      v-if="hasFiles && !agent.readsFiles"
      tone="warn"
      role="status"
      :headline="t('cannotRead', { name: agent.name })"
      :fix="t('cannotReadFix')"
    />
    <div v-focus class="box panel" :class="{ dragging }">
      <SkillMenu :menu="menu" />
      <AttachmentTray v-if="hasFiles" :attachments="attachments" />
      <IconButton :icon="Paperclip" :label="t('attach')" @click="picker.open()" />
      <textarea
        ref="field"
        v-model="text"
        rows="1"
        :placeholder="dragging ? t('dropHere') : t('placeholder', { name: agent.name })"
        :aria-label="t('message')"
        aria-autocomplete="list"
        :aria-controls="menu.isOpen ? 'skill-menu' : undefined"
        :aria-activedescendant="menu.isOpen ? `skill-menu-${menu.active}` : undefined"
        @paste="onPaste"
        @keydown="onKey"
      />
      <button v-if="running" class="go" :aria-label="t('stop')" :title="t('stop')" @click="emit('stop')">
        <Square fill="currentColor" class="stop" />
      </button>
      <button v-else class="go" :disabled="!ready" :aria-label="t('send')" :title="t('send')" @click="emit('send')">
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
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  gap: 6px;
  padding: 8px;
  border-color: var(--line-strong);
  border-radius: 14px;
}
.box.dragging {
  border-style: dashed;
  background: var(--accent-wash);
}
.box.dragging,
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
.go {
  display: grid;
  flex: none;
  place-items: center;
  width: 31px;
  height: 31px;
  border-radius: 9px;
  background: var(--accent);
  color: var(--on-accent);
}
.go:disabled {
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
