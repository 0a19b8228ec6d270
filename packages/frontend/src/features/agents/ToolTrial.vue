<script setup lang="ts">
import type { ToolInfo } from '@skillhub/contract';
import { Play } from 'lucide-vue-next';
import { computed, ref, watch } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync, type AsyncState } from '../../shared/async';
import AsyncView from '../../shared/ui/AsyncView.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { describeTool, t } from './messages';
import { isLong, toolArgs, toolFields } from './toolFields';
import type { AgentSubject } from './useAgentEditor';

const { subject, tools } = defineProps<{ subject: AgentSubject; tools: AsyncState<ToolInfo[]> }>();

const name = ref('read_skill');
const texts = ref<Record<string, string>>({});
const tool = computed(() => tools.data?.find((each) => each.name === name.value));
const fields = computed(() => toolFields(tool.value?.args));
const lacking = computed(() => tool.value?.granted && !subject.draft.tools?.includes(name.value));
const trial = useAsync(() =>
  post('/admin/netaclaw/agent/tool', { ...subject, name: name.value, args: toolArgs(fields.value, texts.value) }),
);

watch(name, trial.reset);
</script>

<template>
  <AsyncView v-slot="{ data }" :query="tools">
    <div class="trial stack">
      <p class="muted">{{ t('tryText') }} {{ t('tryScratch') }}</p>
      <el-form
        label-position="top"
        @submit.prevent="trial.run()"
        @keydown.ctrl.enter="trial.run()"
        @keydown.meta.enter="trial.run()"
      >
        <div class="pair">
          <el-form-item :label="t('tool')">
            <el-select v-model="name"><el-option v-for="each in data" :key="each.name" :value="each.name" /></el-select>
            <p class="muted small">{{ describeTool(name) }}</p>
          </el-form-item>
          <el-form-item
            v-for="field in fields"
            :key="field.name"
            :label="field.name"
            :required="field.required"
            :class="{ long: isLong(field) }"
          >
            <el-input
              v-model="texts[field.name]"
              :type="isLong(field) ? 'textarea' : 'text'"
              :autosize="{ minRows: 3, maxRows: 16 }"
              spellcheck="false"
              autocapitalize="off"
              :placeholder="field.description"
            />
          </el-form-item>
        </div>
        <div class="row">
          <el-button type="primary" native-type="submit" :loading="trial.pending"><Play />{{ t('run') }}</el-button>
          <span class="muted small wide-only">{{ t('runKeys') }}</span>
        </div>
      </el-form>
      <NoteBox v-if="lacking" tone="warn" :headline="t('notGranted', { name })" />
      <ProblemNote :problem="trial.problem" />
      <section v-if="trial.data && !trial.problem" class="stack" :aria-label="t('result')">
        <h3 class="row">
          {{ t('result') }}<StatusTag v-if="trial.data.isError" tone="bad">{{ t('toolError') }}</StatusTag>
        </h3>
        <pre class="verbatim">{{ trial.data.text }}</pre>
      </section>
    </div>
  </AsyncView>
</template>

<style scoped>
.trial {
  gap: 16px;
  max-width: 960px;
}
.long {
  grid-column: 1 / -1;
}
.long :deep(textarea) {
  font-family: var(--font-mono);
}
</style>
