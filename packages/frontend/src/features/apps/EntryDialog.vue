<script setup lang="ts">
import type { EntryChange, MatrixRow } from '@skillhub/contract';
import { computed, reactive } from 'vue';
import { get } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { formatSize } from '../../shared/format';
import { common } from '../../shared/messages';
import FormDialog from '../../shared/ui/FormDialog.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { withEntry } from './changes';
import { t } from './messages';
import type { MatrixEditor } from './useMatrix';

const { row, editor } = defineProps<{ row: MatrixRow; editor: MatrixEditor }>();
const emit = defineEmits<{ close: [] }>();

const before = row.set;
const form = reactive({ priority: before.priority, files: [...(before.files ?? [])], tag: before.tag ?? '' });

const files = useQuery(async () => (row.id ? (await get('/admin/netaclaw/skill/info', { id: row.id })).files : []));
const options = computed(() => {
  const notes = new Map(files.data?.map(({ path, size }) => [path.normalize(), formatSize(size)]));
  for (const path of before.files ?? []) if (!notes.has(path)) notes.set(path, t('gone'));
  return [...notes].map(([path, note]) => ({ value: path, label: path, note }));
});

/** Sends only what was changed, so that it cannot undo what someone else has set meanwhile. */
function apply() {
  const change: EntryChange = { name: row.name };
  const [priority, tag] = [form.priority ?? null, form.tag.trim() || null];
  if (priority !== before.priority) change.priority = priority;
  if (tag !== before.tag) change.tag = tag;
  if (form.files.join('\n') !== (before.files ?? []).join('\n')) change.files = [...form.files];
  return editor.offer((changes) => withEntry(changes, change));
}
</script>

<template>
  <FormDialog :title="row.name" :action="t('apply')" :save="apply" @close="emit('close')">
    <el-form-item :label="t('priority')">
      <el-input-number v-model="form.priority" :controls="false" :min="-1e9" :max="1e9" align="left" />
      <p class="help muted small">{{ t('priorityHelp') }}</p>
    </el-form-item>
    <el-form-item :label="t('files')">
      <el-select-v2
        v-model="form.files"
        :options="options"
        :placeholder="t('ownFiles')"
        :loading="files.pending"
        :loading-text="common('loading')"
        :no-match-text="common('noMatch')"
        :no-data-text="common('noMatch')"
        :reserve-keyword="false"
        multiple
        filterable
      >
        <template #default="{ item }">
          <span class="option row">
            <span class="grow clip">{{ item.label }}</span>
            <span class="muted small">{{ item.note }}</span>
          </span>
        </template>
      </el-select-v2>
      <p class="help muted small">{{ t('filesHelp') }}</p>
      <ProblemNote :problem="files.problem" />
    </el-form-item>
    <el-form-item v-if="row.id" :label="t('tag')">
      <el-input v-model="form.tag" />
      <p class="help muted small">{{ t('tagHelp') }}</p>
    </el-form-item>
  </FormDialog>
</template>

<style scoped>
.help {
  width: 100%;
  margin-top: 4px;
  line-height: 1.5;
}
</style>
