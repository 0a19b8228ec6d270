<script setup lang="ts">
import type { ToolInfo } from '@skillhub/contract';
import { Play } from 'lucide-vue-next';
import { computed, ref, watch } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync, type AsyncState } from '../../shared/async';
import AsyncView from '../../shared/ui/AsyncView.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { describeTool, t } from './messages';
import { toolArgs, toolFields } from './toolFields';
import type { AgentSubject } from './useAgentEditor';

const { subject, tools } = defineProps<{ subject: AgentSubject; tools: AsyncState<ToolInfo[]> }>();

const name = ref('read_skill');
const texts = ref<Record<string, string>>({});
const fields = computed(() => toolFields(tools.data?.find((tool) => tool.name === name.value)?.args));
const trial = useAsync(() =>
  post('/admin/netaclaw/agent/tool', { ...subject, name: name.value, args: toolArgs(fields.value, texts.value) }),
);

watch(name, trial.reset);
</script>

<template>
  <AsyncView v-slot="{ data }" :query="tools">
    <div class="trial stack">
      <p class="muted">{{ t('tryText') }}</p>
      <el-form label-position="top" @submit.prevent="trial.run()">
        <div class="pair">
          <el-form-item :label="t('tool')">
            <el-select v-model="name"><el-option v-for="tool in data" :key="tool.name" :value="tool.name" /></el-select>
            <p class="muted small">{{ describeTool(name) }}</p>
          </el-form-item>
          <el-form-item v-for="field in fields" :key="field.name" :label="field.name" :required="field.required">
            <el-input
              v-model="texts[field.name]"
              :type="field.type === 'string' && !field.maxLength ? 'textarea' : 'text'"
              :placeholder="field.description"
            />
          </el-form-item>
        </div>
        <el-button type="primary" native-type="submit" :loading="trial.pending"><Play />{{ t('run') }}</el-button>
      </el-form>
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
</style>
