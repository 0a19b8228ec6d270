<script setup lang="ts">
import type { UpdatePreview, UpdateRequest } from '@skillhub/contract';
import { computed, ref, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { toast } from '../../shared/feedback';
import { common } from '../../shared/messages';
import { proposalPage } from '../../shared/pages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { outcomeName, t } from './messages';
import UpdatePreviewView from './UpdatePreviewView.vue';
import { useCheck } from './useCheck';

const { request } = defineProps<{ request: UpdateRequest }>();
const emit = defineEmits<{ close: [] }>();

const router = useRouter();
const check = useCheck();
const shown = shallowRef<UpdatePreview>();
const showing = ref(0);
const waits = computed(() => shown.value?.outcome === 'held' || shown.value?.outcome === 'conflict');
const update = useAsync(() =>
  post('/admin/netaclaw/skill/update', { ...request, latestHash: shown.value?.latestHash }),
);

async function submit() {
  const result = await update.run();
  if (update.problem?.error === 'SOURCE_CHANGED') {
    shown.value = undefined;
    showing.value++;
  }
  if (!result) return;
  // The last check was of the folder that it has left.
  if (request.followMove && !result.proposalId) void check.run([request.name]);
  emit('close');
  if (result.proposalId) await router.push(proposalPage(result.proposalId));
  else toast(`${request.name}: ${outcomeName(result.outcome)}`);
}
</script>

<template>
  <AppDialog
    :title="t('updateOne', { name: request.name })"
    :width="860"
    :locked="update.pending"
    @close="emit('close')"
  >
    <UpdatePreviewView :key="showing" :request="request" @shown="shown = $event" />
    <template #footer>
      <ProblemNote class="problem" :problem="update.problem" />
      <el-button :disabled="update.pending" @click="emit('close')">{{ common('cancel') }}</el-button>
      <el-button type="primary" :disabled="!shown" :loading="update.pending" @click="submit">
        {{ t(waits ? 'toInbox' : 'update') }}
      </el-button>
    </template>
  </AppDialog>
</template>

<style scoped>
.problem {
  width: 100%;
}
</style>
