<script setup lang="ts">
import type { UpdatePreview, UpdateRequest } from '@skillhub/contract';
import { watch } from 'vue';
import { post } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { formatList } from '../../shared/format';
import AsyncView from '../../shared/ui/AsyncView.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ComparisonView from '../diff/ComparisonView.vue';
import WideningNote from '../diff/WideningNote.vue';
import { forecast } from './messages';

const { request } = defineProps<{ request: UpdateRequest }>();
const emit = defineEmits<{ shown: [preview: UpdatePreview] }>();

const preview = useQuery(() => post('/admin/netaclaw/skill/updatePreview', request));
watch(
  () => preview.data,
  (data) => data && emit('shown', data),
);
</script>

<template>
  <div class="preview stack">
    <AsyncView v-slot="{ data }" :query="preview">
      <NoteBox
        :tone="data.outcome === 'held' || data.outcome === 'conflict' ? 'warn' : 'info'"
        :headline="forecast(data.outcome, { files: formatList(data.conflicts) })"
      />
      <WideningNote :widening="data.widening" />
      <ComparisonView :comparison="data.comparison" />
    </AsyncView>
  </div>
</template>

<style scoped>
.preview {
  gap: 16px;
}
</style>
