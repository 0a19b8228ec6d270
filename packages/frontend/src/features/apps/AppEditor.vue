<script setup lang="ts">
import type { MatrixRow } from '@skillhub/contract';
import { Grid3x3 } from 'lucide-vue-next';
import { computed, nextTick, useTemplateRef } from 'vue';
import { attempt } from '../../shared/feedback';
import { common } from '../../shared/messages';
import { createSearch } from '../../shared/search';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import SearchBox from '../../shared/ui/SearchBox.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { useParam, useTypedParam } from '../../shared/url';
import AddSkill from './AddSkill.vue';
import AgentNotices from './AgentNotices.vue';
import { withEntry } from './changes';
import EntryDialog from './EntryDialog.vue';
import MatrixTable from './MatrixTable.vue';
import { t } from './messages';
import ProfileLine from './ProfileLine.vue';
import ProfileNotices from './ProfileNotices.vue';
import { useMatrix } from './useMatrix';

const { app } = defineProps<{ app: string }>();

const editor = useMatrix(app);
const { matrix, dirty, editable, overtaken, save } = editor;
const words = useTypedParam(useParam('q'));
const search = createSearch<MatrixRow>(({ files }) => files.join(' '));
const rows = computed(() => search(matrix.data?.rows ?? [], words.value));
const entry = useParam('entry', 'push');
const opened = computed(() => matrix.data?.rows.find(({ name }) => name === entry.value));
const table = useTemplateRef<InstanceType<typeof MatrixTable>>('table');

async function add(name: string) {
  words.value = '';
  if (!(await attempt(() => editor.offer((changes) => withEntry(changes, { name, listed: true }))))) return;
  await nextTick();
  await table.value?.focusRow(name);
}
</script>

<template>
  <PageHeader :title="t('title')" class="head">
    <slot />
    <span class="grow" />
    <StatusTag v-if="dirty" class="wide-only" tone="warn">{{ t('unsaved') }}</StatusTag>
    <template v-if="can('admin')">
      <el-button v-if="dirty" :disabled="save.pending" @click="editor.discard">{{ common('discard') }}</el-button>
      <el-button
        type="primary"
        :disabled="!dirty || overtaken || !editable"
        :loading="save.pending"
        @click="save.run()"
      >
        {{ common('save') }}
      </el-button>
    </template>
  </PageHeader>
  <AsyncView v-slot="{ data }" :query="matrix">
    <div class="body fill scroll" :inert="save.pending">
      <ProfileNotices :matrix="data" :editor="editor" />
      <AgentNotices :matrix="data" />
      <div class="row wrap">
        <ProfileLine class="line" :matrix="data" :editor="editor" />
        <SearchBox v-if="data.rows.length > 0" v-model="words" class="field" :label="t('filter')" />
        <AddSkill v-if="editable" class="field" :rows="data.rows" @add="add" />
      </div>
      <MatrixTable
        v-if="rows.length > 0"
        ref="table"
        :matrix="data"
        :rows="rows"
        :editor="editor"
        @open="entry = $event"
      />
      <p v-else-if="data.rows.length > 0" class="muted">{{ common('noMatch') }}</p>
      <EmptyState
        v-else-if="!data.profile?.fault"
        :icon="Grid3x3"
        :title="t('noRows')"
        :text="t(editable ? 'noRowsText' : 'noRowsOperator')"
      />
    </div>
    <EntryDialog v-if="opened && editable" :key="opened.name" :row="opened" :editor="editor" @close="entry = ''" />
  </AsyncView>
</template>

<style scoped>
.head :deep(h1) {
  flex: none;
  margin-right: 6px;
}
.body {
  gap: 12px;
  padding: 4px var(--gutter) var(--gutter);
}
.line {
  flex: 100 1 320px;
}
.field {
  flex: 1 1 150px;
  width: auto;
  min-width: min(200px, 45%);
}
</style>
