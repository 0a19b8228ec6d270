<script setup lang="ts">
import type { Agent } from '@skillhub/contract';
import { ArrowLeft, MessagesSquare, Trash2 } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { get } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { common } from '../../shared/messages';
import { chatPage } from '../../shared/pages';
import { can } from '../../shared/session';
import IconButton from '../../shared/ui/IconButton.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import TabBar from '../../shared/ui/TabBar.vue';
import { useChoiceParam } from '../../shared/url';
import AgentForm from './AgentForm.vue';
import { t } from './messages';
import PromptPreview from './PromptPreview.vue';
import ToolTrial from './ToolTrial.vue';
import { useAgentEditor } from './useAgentEditor';

const { agent, refresh } = defineProps<{ agent?: Agent; refresh: () => Promise<unknown> }>();
const emit = defineEmits<{ go: [id: string] }>();

const { form, dirty, subject, save, remove } = useAgentEditor(
  () => agent,
  async (id) => {
    await refresh();
    emit('go', String(id ?? ''));
  },
);
const tools = useQuery(() => get('/admin/netaclaw/agent/tools', {}));

// Kept here, so that it outlasts a visit to the other tabs.
const request = ref('');

const TABS = can('admin') ? (['setup', 'preview', 'try'] as const) : (['setup', 'preview'] as const);
const tab = useChoiceParam<'setup' | 'preview' | 'try'>('tab', TABS);
const tabs = computed(() => TABS.map((name) => ({ name, label: t(name) })));
</script>

<template>
  <PageHeader :title="form.name.trim() || t('create')">
    <template #before
      ><IconButton class="phone-only" :icon="ArrowLeft" :label="common('back')" @click="emit('go', '')"
    /></template>
    <StatusTag v-if="dirty" class="wide-only" tone="warn">{{ t('unsaved') }}</StatusTag>
    <template v-if="agent">
      <IconButton v-if="can('admin')" :icon="Trash2" :label="common('delete')" @click="remove(agent)" />
      <el-button @click="$router.push(chatPage(agent.id))"><MessagesSquare />{{ t('chat') }}</el-button>
    </template>
    <el-button
      v-if="can('admin')"
      type="primary"
      native-type="submit"
      form="agent-form"
      :disabled="!dirty"
      :loading="save.pending"
    >
      {{ common('save') }}
    </el-button>
  </PageHeader>
  <TabBar v-model="tab" :tabs="tabs" />
  <ProblemNote class="problem" :problem="save.problem" />
  <div class="pane fill scroll" role="tabpanel">
    <AgentForm
      v-show="tab === 'setup'"
      id="agent-form"
      :model-value="form"
      :saved="agent"
      :tools="tools"
      @submit.prevent="save.run()"
      @invalid.capture="tab = 'setup'"
    />
    <PromptPreview v-if="tab === 'preview'" v-model:request="request" :subject="subject" />
    <ToolTrial v-if="tab === 'try'" :subject="subject" :tools="tools" />
  </div>
</template>

<style scoped>
.problem {
  margin: 12px var(--gutter) 0;
}
.pane {
  padding: 20px var(--gutter) 32px;
}
</style>
