<script setup lang="ts">
import { computed, ref } from 'vue';
import { useAsync } from '../../shared/async';
import { common } from '../../shared/messages';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';
import { isQuoted, pastedValue } from './pastedValue';

const { variable, store } = defineProps<{
  variable: string;
  label: string;
  store: (variable: string, value: string) => Promise<unknown>;
  closable?: boolean;
}>();
const emit = defineEmits<{ close: [] }>();

const MASKED_FROM = 4;

const typed = ref('');
const value = computed(() => pastedValue(variable, typed.value));
const trimmed = computed(() => value.value.trim());
const hint = computed(() => {
  const lines = trimmed.value.split('\n').length;
  if (trimmed.value.length < MASKED_FROM) return t('short');
  if (isQuoted(trimmed.value)) return t('quoted');
  return lines > 1 ? t('lines', { n: lines }) : t('newLine');
});
const save = useAsync(async () => {
  await store(variable, value.value);
  typed.value = '';
  emit('close');
});

// A blank value would remove the variable.
const submit = () => variable && trimmed.value && !save.pending && save.run();

function onEnter(event: Event) {
  if (event instanceof KeyboardEvent && event.isComposing) return;
  event.preventDefault();
  void submit();
}
</script>

<template>
  <form class="stack tight" @submit.prevent="submit">
    <slot />
    <div class="fields row wrap">
      <!-- Not a password field, which would drop the line ends of a pasted key, and be filled with the user's own. -->
      <el-input
        v-model="typed"
        class="value mono"
        :class="{ masked: typed }"
        type="textarea"
        resize="none"
        :autosize="{ minRows: 1, maxRows: 6 }"
        :aria-label="label"
        :placeholder="t('paste')"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        @keydown.enter.exact="onEnter"
      />
      <el-button type="primary" native-type="submit" :disabled="!variable || !trimmed" :loading="save.pending">
        {{ common('save') }}
      </el-button>
      <el-button v-if="closable" @click="emit('close')">{{ common('cancel') }}</el-button>
    </div>
    <p v-if="trimmed" class="muted small" aria-live="polite">{{ hint }}</p>
    <ProblemNote :problem="save.problem" />
  </form>
</template>

<style scoped>
.fields {
  align-items: flex-start;
}
.value {
  flex: 1 1 180px;
  width: auto;
}
.value :deep(textarea) {
  padding-block: 6px;
}
.masked :deep(textarea) {
  -webkit-text-security: disc;
}
</style>
