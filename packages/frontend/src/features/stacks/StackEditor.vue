<script setup lang="ts">
import type { CardLanguage, StackInfo } from '@skillhub/contract';
import { ArrowLeft, FileDown, Trash2 } from 'lucide-vue-next';
import { computed, useTemplateRef, watch } from 'vue';
import { download, post } from '../../shared/api/http';
import { attempt } from '../../shared/feedback';
import { common } from '../../shared/messages';
import { can } from '../../shared/session';
import IconButton from '../../shared/ui/IconButton.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import TabBar from '../../shared/ui/TabBar.vue';
import { useChoiceParam } from '../../shared/url';
import CardButton from '../card/CardButton.vue';
import { t } from './messages';
import StackForm from './StackForm.vue';
import StackOverview from './StackOverview.vue';
import { useStackEditor } from './useStackEditor';

const { stack = undefined, show } = defineProps<{ stack?: StackInfo; show: (id?: number) => Promise<void> }>();
defineEmits<{ back: [] }>();

const { form, dirty, stale, loadLatest, save, remove } = useStackEditor(() => stack, show);
const TABS = stack ? (['overview', 'profile'] as const) : (['profile'] as const);
const tab = useChoiceParam<'overview' | 'profile'>('tab', TABS);
const tabs = computed(() => TABS.map((name) => ({ name, label: t(name) })));
const panel = useTemplateRef('panel');
watch(tab, () => panel.value?.scrollTo(0, 0));

const drawCard = (id: number) => (language: CardLanguage) => post('/admin/netaclaw/stack/card', { id, language });
const exportFile = (id: number) => attempt(() => download('/admin/netaclaw/stack/export', { id }, 'skill-stack.json'));
</script>

<template>
  <PageHeader :title="form.name.trim() || t('create')">
    <template #before>
      <IconButton class="phone-only" :icon="ArrowLeft" :label="common('back')" @click="$emit('back')" />
    </template>
    <StatusTag v-if="dirty" class="wide-only" tone="warn">{{ t('unsaved') }}</StatusTag>
    <template v-if="stack">
      <CardButton icon-only :draw="drawCard(stack.id)" />
      <IconButton :icon="FileDown" :label="t('export')" @click="exportFile(stack.id)" />
      <IconButton v-if="can('admin')" :icon="Trash2" :label="common('delete')" @click="remove(stack)" />
    </template>
    <el-button
      v-if="can('admin')"
      type="primary"
      native-type="submit"
      form="stack-form"
      :disabled="!dirty || stale"
      :loading="save.pending"
    >
      {{ common('save') }}
    </el-button>
  </PageHeader>
  <TabBar v-model="tab" :tabs="tabs" />
  <NoteBox v-if="stale" class="notice" tone="warn" role="alert" :headline="t('stale')">
    <el-button size="small" @click="loadLatest">{{ t('loadLatest') }}</el-button>
  </NoteBox>
  <ProblemNote v-else class="notice" :problem="save.problem" />
  <div ref="panel" class="tab fill scroll" role="tabpanel">
    <StackOverview v-if="stack" v-show="tab === 'overview'" :stack="stack" :dirty="dirty" />
    <StackForm
      v-show="tab === 'profile'"
      id="stack-form"
      v-model="form"
      @submit.prevent="save.run()"
      @invalid.capture="tab = 'profile'"
    />
  </div>
</template>

<style scoped>
.notice {
  margin: 12px var(--gutter) 0;
}
.tab {
  padding: 20px var(--gutter) 32px;
}
.tab > * {
  max-width: 820px;
}
</style>
